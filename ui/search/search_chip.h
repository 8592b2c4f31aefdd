#pragma once

#include <QAbstractButton>

namespace kifolio::ui {

/// One term of the search. A click on its cross, or Delete, removes it; any other click is clicked().
class SearchChip : public QAbstractButton {
    Q_OBJECT

public:
    SearchChip(const QString& label, const QString& toolTip, QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] QRect crossRect() const;

signals:
    void removeRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString label_;
};

} // namespace kifolio::ui
