#pragma once

#include "core/rules/move.h"

#include <array>
#include <string_view>

namespace kifolio::openings {

enum class Weighting : std::uint8_t {
    Results,   ///< 2 a win and 1 a draw or an unknown result. A move that only lost is left out.
    Frequency, ///< 1 each time.
    Rating,    ///< Twice as much for every 200 points of the mover's rating. No rating counts as 2000.
    Recency,   ///< Twice as much for every five years later. No date counts as 1900.
};

/// As recipes and the command line name them, by Weighting.
constexpr std::array<std::string_view, 4> weightingNames{"results", "frequency", "rating", "recency"};

/// The defaults are those of `polyglot make-book`.
struct BuildOptions {
    std::optional<std::uint32_t> plies;
    std::optional<Side> side;
    std::uint32_t leastGames = 3; ///< Each visit to a position counts.
    double leastShare = 0;        ///< In percent of the visits to the position.
    double leastScore = 0;        ///< In percent, for the mover.
    Weighting weighting = Weighting::Results;
    /// Side lines count too, as draws, and moves marked "?" do not.
    bool countsVariations = false;
    bool operator==(const BuildOptions&) const = default;
};

} // namespace kifolio::openings
