#pragma once

#include "core/fairy/board.h"

namespace kifolio::fairy {

/// The legal moves, or only those that end on the cell. There are none once a goal has ended the game.
[[nodiscard]] Actions legalActions(const Board& board, Cell onlyTo = noCell);

[[nodiscard]] bool isInCheck(const Board& board, Side side);
/// Whether the move takes a piece by landing on it, on its way or en passant.
[[nodiscard]] bool isCapture(const Board& board, const Action& action);
/// Whether the side's king stands on the variant's goal.
[[nodiscard]] bool isAtGoal(const Board& board, Side side);
/// Whether checks, an explosion or a king's arrival have ended the game.
[[nodiscard]] bool isGoalReached(const Board& board);

/// Board::play, and the count of checks.
void advance(Board& board, const Action& action);
/// Drops the rights that no move can use.
void settleRights(Board& board);

[[nodiscard]] std::uint64_t countLeaves(const Board& board, int depth);

} // namespace kifolio::fairy
