#pragma once

#include "ui/setup/setup_tool.h"

#include <QWidget>

namespace kifolio::ui {

/// Every piece of a game, a hand and an eraser. A click chooses one, and a piece can be dragged away.
class PieceTray : public QWidget {
    Q_OBJECT

public:
    explicit PieceTray(QWidget* parent = nullptr);

    /// Fills the tray, and chooses the hand, or the first player's piece in a game that places pieces.
    void setRules(const Rules& rules);

signals:
    void brushChosen(kifolio::ui::SetupBrush brush);
    void dropped(kifolio::Piece piece, QPoint globalPoint);

private:
    void add(const Rules& rules, SetupBrush brush, int row, int column);
};

} // namespace kifolio::ui
