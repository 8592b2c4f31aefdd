#pragma once

#include "core/chess/board.h"

#include <cstdlib>

namespace kifolio::ai {

using chess::Bitboard;
using chess::Board;
using chess::Cell;
using chess::ChessMove;
using chess::Kind;
using enum chess::Kind;

/// Hundredths of a pawn, for the side to move unless said otherwise.
using Value = int;

constexpr int maxPly = 120;
constexpr Value infinite = 32000;
/// A mate, or a win by the tables, is worth this less the plies from the root to it.
constexpr Value mateValue = 31000;
constexpr Value tableWinValue = 20000;

constexpr bool isMate(Value value)
{
    return value >= mateValue - maxPly || value <= -mateValue + maxPly;
}

/// Whether the value is a proven result, and not an estimate.
constexpr bool isDecisive(Value value)
{
    return value >= tableWinValue - maxPly || value <= -tableWinValue + maxPly;
}

/// By Kind, for weighing exchanges.
constexpr std::array<Value, 7> plainValues{100, 325, 325, 500, 975, 0, 0};

/// A term's worth with all the pieces on the board, and with none.
struct Phased {
    Value middle = 0;
    Value end = 0;

    constexpr Phased operator+(Phased other) const { return {middle + other.middle, end + other.end}; }
    constexpr Phased operator-(Phased other) const { return {middle - other.middle, end - other.end}; }
    constexpr Phased operator*(int times) const { return {middle * times, end * times}; }
    constexpr void operator+=(Phased other) { *this = *this + other; }
    constexpr void operator-=(Phased other) { *this = *this - other; }
};

} // namespace kifolio::ai
