#pragma once

#include "core/chess/board.h"

#include <vector>

namespace kifolio::chess {

/// The cells that the man on `from`, of the side to move, could go to if checks did not matter. Not castling.
[[nodiscard]] Bitboard reachOf(const Board& board, Cell from);

[[nodiscard]] std::vector<ChessMove> legalMoves(const Board& board);
[[nodiscard]] std::uint64_t countLegalMoves(const Board& board);
[[nodiscard]] std::uint64_t perft(const Board& board, int depth);

} // namespace kifolio::chess
