#pragma once

#include "core/ai/geometry.h"
#include "core/rules/keys.h"

// The search's own position keys. They are never stored.
namespace kifolio::ai {

/// By side, kind and cell. An empty cell counts for nothing.
inline constexpr auto manKeys = [] {
    std::array<std::array<std::array<Key, 64>, 7>, 2> table{};
    for (int side = 0; side < 2; ++side) {
        for (int kind = Pawn; kind <= King; ++kind) {
            for (int cell = 0; cell < 64; ++cell)
                table[side][kind][cell] = scrambled(scrambled((side * 8 + kind) * 64 + cell));
        }
    }
    return table;
}();

/// The part of the key that stands for these cells, the turn and the rights.
inline Key partialKey(const Board& board, Bitboard cells)
{
    const Bitboard turnMark = board.turn() == Side::White ? 0 : bit(chess::cellAt(0, 3)); // No right uses this rank.
    Key key = scrambled(board.castlingRooks() | board.enPassant() | turnMark);
    for (cells &= board.occupied(); cells;) {
        const Cell cell = popLowest(cells);
        key ^= manKeys[indexOf(board.sideAt(cell))][board.kindAt(cell)][cell];
    }
    return key;
}

inline Key searchKey(const Board& board)
{
    return partialKey(board, board.occupied());
}

/// searchKey(after), given the key before the move.
inline Key keyAfter(Key key, const Board& before, ChessMove move, const Board& after)
{
    const Bitboard changed = (before.occupied() ^ after.occupied()) | bit(move.from) | bit(move.to);
    return key ^ partialKey(before, changed) ^ partialKey(after, changed);
}

} // namespace kifolio::ai
