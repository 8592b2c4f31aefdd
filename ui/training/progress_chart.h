#pragma once

#include <QWidget>

namespace kifolio::ui {

class ProgressKeeper;

/// A bar a day: the answers of the last four weeks, and the cards that fall due in the next two.
class ProgressChart : public QWidget {
    Q_OBJECT

public:
    explicit ProgressChart(const ProgressKeeper& progress, QWidget* parent = nullptr);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRectF plot() const;
    void paintLegend(QPainter& painter) const;

    const ProgressKeeper& progress_;
};

} // namespace kifolio::ui
