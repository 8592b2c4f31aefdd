#pragma once

#include "core/ai/value.h"

namespace kifolio::ai {

/// What follows from the pawns alone.
struct PawnStructure {
    std::array<Bitboard, 2> pawns{}; ///< By side.
    Bitboard passed = 0;
    Phased value; ///< For White.
};

[[nodiscard]] PawnStructure pawnStructure(const Board& board);

/// The worth of this side's passed pawns, given the kings and what stands in their way.
[[nodiscard]] Phased passedPawnValue(const Board& board, Side side, Bitboard passed, Bitboard enemyAttacks);

/// What gaps in the pawns before this side's king, and enemy pawns that near it, cost in the middlegame.
[[nodiscard]] Value shelterCost(const Board& board, Side side);

} // namespace kifolio::ai
