#pragma once

#include "core/rules/move.h"

#include <array>
#include <bit>
#include <span>

namespace kifolio::chess {

using Bitboard = std::uint64_t;

/// A square's bit: a1 is 0, b1 is 1, h8 is 63.
using Cell = std::uint8_t;

constexpr Cell cellAt(int file, int rank)
{
    return static_cast<Cell>(rank * 8 + file);
}

constexpr int fileOf(Cell cell)
{
    return cell & 7;
}

constexpr int rankOf(Cell cell)
{
    return cell >> 3;
}

constexpr Cell cellOf(Square square)
{
    return cellAt(square.file & 7, square.rank & 7);
}

constexpr Square squareOf(Cell cell)
{
    return {static_cast<std::uint8_t>(fileOf(cell)), static_cast<std::uint8_t>(rankOf(cell))};
}

constexpr bool isOnBoard(int file, int rank)
{
    return file >= 0 && file < 8 && rank >= 0 && rank < 8;
}

constexpr Bitboard bit(unsigned cell)
{
    return Bitboard{1} << cell;
}

constexpr Bitboard fileMask(int file)
{
    return Bitboard{0x0101010101010101} << file;
}

constexpr Bitboard rankMask(int rank)
{
    return Bitboard{0xFF} << (8 * rank);
}

constexpr Cell lowest(Bitboard cells)
{
    return static_cast<Cell>(std::countr_zero(cells));
}

constexpr Cell highest(Bitboard cells)
{
    return static_cast<Cell>(63 - std::countl_zero(cells));
}

constexpr Cell popLowest(Bitboard& cells)
{
    const Cell cell = lowest(cells);
    cells &= cells - 1;
    return cell;
}

constexpr bool hasSeveral(Bitboard cells)
{
    return (cells & (cells - 1)) != 0;
}

/// Every cell or none. Choosing by a mask spares the branches that a replay would mispredict.
constexpr Bitboard allIf(bool holds)
{
    return -Bitboard{holds};
}

struct Offset {
    int file;
    int rank;
};

// The order of these is part of the stored move codes.
constexpr std::array<Offset, 8> knightOffsets{{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};
// The first four lead to higher cells, and each of the others is the opposite of the one four before it.
constexpr std::array<Offset, 8> kingOffsets{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}, {-1, 0}, {0, -1}, {-1, -1}, {1, -1}}};

using CellTable = std::array<Bitboard, 64>;

constexpr CellTable reachTable(std::span<const Offset> offsets, int range)
{
    CellTable table{};
    for (Cell from = 0; from < 64; ++from) {
        for (const Offset offset : offsets) {
            for (int steps = 1; steps <= range; ++steps) {
                const int file = fileOf(from) + steps * offset.file;
                const int rank = rankOf(from) + steps * offset.rank;
                table[from] |= isOnBoard(file, rank) ? bit(cellAt(file, rank)) : 0;
            }
        }
    }
    return table;
}

inline constexpr CellTable knightReach = reachTable(knightOffsets, 1);
inline constexpr CellTable kingReach = reachTable(kingOffsets, 1);
inline constexpr CellTable rookLines = reachTable(std::array<Offset, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}, 7);
inline constexpr CellTable bishopLines = reachTable(std::array<Offset, 4>{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}}, 7);
/// By side.
inline constexpr std::array<CellTable, 2> pawnCaptures{reachTable(std::array<Offset, 2>{{{-1, 1}, {1, 1}}}, 1),
                                                       reachTable(std::array<Offset, 2>{{{-1, -1}, {1, -1}}}, 1)};

/// By the direction's place in kingOffsets.
extern const std::array<CellTable, 8> rays;
/// The cells strictly between two that share a line; otherwise none.
extern const std::array<CellTable, 64> between;

/// Those of the men that have no blocker between them and the cell.
inline Bitboard unblocked(Bitboard men, unsigned cell, Bitboard blockers)
{
    Bitboard open = men;
    // There is seldom more than one, and trying a cell that is none of them does no harm.
    do {
        const Bitboard man = men & -men;
        open ^= man & allIf((between[cell][std::countr_zero(men | bit(63))] & blockers) != 0);
        men ^= man;
    } while (men);
    return open;
}

/// The cells along a direction and its opposite, up to and including the first occupied one each way.
inline Bitboard lineReach(Cell from, int direction, Bitboard occupied)
{
    const Bitboard up = rays[direction][from];
    const Bitboard down = rays[direction + 4][from];
    // Subtracting the nearest blocker below from those above sets the bits from the one to the other.
    const Bitboard above = up & occupied;
    return (up | down) & (above ^ (above - bit(highest((down & occupied) | 1))));
}

inline Bitboard rookReach(Cell from, Bitboard occupied)
{
    return lineReach(from, 0, occupied) | lineReach(from, 1, occupied);
}

inline Bitboard bishopReach(Cell from, Bitboard occupied)
{
    return lineReach(from, 2, occupied) | lineReach(from, 3, occupied);
}

} // namespace kifolio::chess
