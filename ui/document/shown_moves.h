#pragma once

#include "core/rules/position.h"

#include <QString>

namespace kifolio::ui {

class GameCursor;

struct ShownMove {
    MoveNumber number;
    QString label; ///< Empty for a node without a move.
};

/// Every node's move as GameCursor::shownLabel names it, by indexOf(node). It replays the whole tree.
[[nodiscard]] std::vector<ShownMove> shownMoves(const GameCursor& cursor);

} // namespace kifolio::ui
