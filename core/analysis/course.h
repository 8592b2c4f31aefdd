#pragma once

#include "core/engines/evaluation.h"
#include "core/tree/game.h"

namespace kifolio {

/// What a record tells of one node of its main line.
struct CoursePoint {
    NodeId node;
    std::optional<Side> mover;
    std::optional<Evaluation> evaluation; ///< Of the position after the move.
    /// The share of the point that the move gave away, from 0 to 1; known if both positions have an evaluation.
    std::optional<double> loss;
    std::optional<double> secondsUsed;
};

/// The root, then the main line. A checkmate needs no evaluation in the record.
[[nodiscard]] std::vector<CoursePoint> courseOf(const Game& game);

/// Never less than nothing.
[[nodiscard]] double lostChances(const Evaluation& before, const Evaluation& after, Side mover);

} // namespace kifolio
