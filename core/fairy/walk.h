#pragma once

#include "core/fairy/board.h"

namespace kifolio::fairy {

/// Appends each move that its gait gives the piece on the cell, once, with no thought of check or promotion.
void addGaitActions(const Board& board, Cell from, Actions& actions);

/// Whether a piece of this side could capture the other side's piece on the cell, pinned or not.
[[nodiscard]] bool isAttacked(const Board& board, Cell cell, Side by, bool countsRoyals = true);

/// Fills in what follows from the kind's gait.
void surveyGait(const Variant& variant, Kind& kind);

} // namespace kifolio::fairy
