#pragma once

#include "core/rules/rules.h"

#include <QDialog>

namespace kifolio::ui {

/// A board on which clicks choose some of a position's men.
class PickingBoard : public QWidget {
    Q_OBJECT

public:
    PickingBoard(const Rules& rules, Setup setup, QWidget* parent);

    [[nodiscard]] const Setup& chosen() const { return chosen_; }
    [[nodiscard]] QPoint centreOf(Square square) const;
    [[nodiscard]] QSize sizeHint() const override { return {400, 400}; }

signals:
    void choiceChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    const Rules& rules_;
    Setup setup_;
    Setup chosen_;
};

/// Asks which men must stand where they are, and gives the query for that.
class PiecePicker : public QDialog {
    Q_OBJECT

public:
    PiecePicker(const Rules& rules, const Setup& setup, QWidget* parent);

signals:
    void chosen(const QString& query);
};

} // namespace kifolio::ui
