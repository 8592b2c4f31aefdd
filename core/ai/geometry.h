#pragma once

#include "core/ai/value.h"

#include <algorithm>

namespace kifolio::ai {

using chess::bit;
using chess::fileMask;
using chess::fileOf;
using chess::lowest;
using chess::popLowest;
using chess::rankMask;
using chess::rankOf;

constexpr Bitboard lightCells = 0x55AA55AA55AA55AA;

constexpr int indexOf(Side side)
{
    return static_cast<int>(side);
}

constexpr int countOf(Bitboard cells)
{
    return std::popcount(cells);
}

/// The rank counted from this side's home, from 0.
constexpr int advanceOf(Side side, Cell cell)
{
    return side == Side::White ? rankOf(cell) : 7 - rankOf(cell);
}

constexpr Bitboard forward(Side side, Bitboard cells)
{
    return side == Side::White ? cells << 8 : cells >> 8;
}

constexpr Bitboard beside(Bitboard cells)
{
    return (cells & ~fileMask(7)) << 1 | (cells & ~fileMask(0)) >> 1;
}

/// All the cells in front of these, on their files.
constexpr Bitboard ahead(Side side, Bitboard cells)
{
    cells = forward(side, cells);
    for (const int shift : {8, 16, 32})
        cells |= side == Side::White ? cells << shift : cells >> shift;
    return cells;
}

constexpr Bitboard pawnAttacks(Side side, Bitboard pawns)
{
    return beside(forward(side, pawns));
}

/// In king steps.
inline int distance(Cell a, Cell b)
{
    return std::max(std::abs(fileOf(a) - fileOf(b)), std::abs(rankOf(a) - rankOf(b)));
}

/// From 0 for an outer file or rank to 3 for a middle one.
constexpr int fromEdge(int line)
{
    return std::min(line, 7 - line);
}

/// From 0 in a corner to 6 in the centre.
constexpr int centrality(Cell cell)
{
    return fromEdge(fileOf(cell)) + fromEdge(rankOf(cell));
}

inline Cell kingOf(const Board& board, Side side)
{
    return lowest(board.men(side, King));
}

/// What any man but a pawn attacks.
inline Bitboard attacksOf(Kind kind, Cell from, Bitboard occupied)
{
    switch (kind) {
    case Knight: return chess::knightReach[from];
    case Bishop: return chess::bishopReach(from, occupied);
    case Rook: return chess::rookReach(from, occupied);
    case Queen: return chess::bishopReach(from, occupied) | chess::rookReach(from, occupied);
    default: return chess::kingReach[from];
    }
}

} // namespace kifolio::ai
