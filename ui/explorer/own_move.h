#pragma once

#include "core/rules/position.h"
#include "core/tree/game.h"

namespace kifolio::ui {

/// A symmetrical board counts a move and its mirror images as one. This is the one among them that the game plays from
/// the node, or else the move itself.
[[nodiscard]] Move asTheGamePlays(const Move& move, const Position& position, const GameTree& tree, NodeId node);

} // namespace kifolio::ui
