#pragma once

#include "core/ai/pawns.h"

#include <vector>

namespace kifolio::ai {

/// Judges a position without searching: material, placement, mobility, threats, king safety and pawns. It remembers
/// pawn structures, so each thread has its own.
class Evaluator {
public:
    /// Each side must have one king, and no pawn may stand on an outer rank.
    [[nodiscard]] Value operator()(const Board& board);

private:
    const PawnStructure& structureOf(const Board& board);

    std::vector<PawnStructure> structures_ = std::vector<PawnStructure>(1 << 13);
};

} // namespace kifolio::ai
