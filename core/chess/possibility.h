#pragma once

#include "core/chess/board.h"
#include "core/chess/fen.h"
#include "core/rules/rules.h"

// What a person who sets up a position may choose, and what no game can reach.
namespace kifolio::chess {

/// It looks at the number of men, at the pawns' ranks and at checks, and proves nothing of a position that passes.
[[nodiscard]] Result<> checkPossible(const Board& board);

[[nodiscard]] SetupChoices choicesFor(const Setup& setup, Castling castling);

} // namespace kifolio::chess
