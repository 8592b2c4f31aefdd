#pragma once

#include "core/chess/board.h"

// Which men could go to a cell, which reading a move and writing one both ask.
namespace kifolio::chess {

/// Where a man may come from to a cell of an empty board. By kind, and then for pawns that capture or are Black's.
inline constexpr std::array<CellTable, 9> approaches = [] {
    std::array<CellTable, 9> table{
        {{}, knightReach, bishopLines, rookLines, {}, kingReach, {}, pawnCaptures[1], pawnCaptures[0]}};
    for (Cell to = 0; to < 64; ++to) {
        table[Queen][to] = bishopLines[to] | rookLines[to];
        table[Pawn][to] = bit(to) >> 8 | (bit(to) & rankMask(3)) >> 16;
        table[King + 1][to] = bit(to) << 8 | (bit(to) & rankMask(4)) << 16;
    }
    return table;
}();

/// Those of the men whose move to the cell leaves their king safe.
[[gnu::noinline]] inline Bitboard unpinned(const Board& board, Bitboard origins, Cell to)
{
    for (Bitboard left = origins; left;) {
        const Cell from = popLowest(left);
        origins &= board.leavesKingSafe({from, to}) ? ~Bitboard{0} : ~bit(from);
    }
    return origins;
}

} // namespace kifolio::chess
