#pragma once

#include "core/base/job.h"
#include "core/openings/book.h"
#include "core/openings/way.h"

// Work on whole books. It reads them through, so it is not for the GUI thread.
namespace kifolio::openings {

enum class MergeRule : std::uint8_t {
    AddWeights,  ///< Every move of either book, with the sum of its weights.
    PreferFirst, ///< The second book gives only the positions that the first lacks.
};

[[nodiscard]] Result<Book> merged(const Book& first, const Book& second, MergeRule rule, const Job& job = {});

struct PruneOptions {
    Weight leastWeight = 0;
    double leastShare = 0; ///< In percent.
    std::optional<std::uint32_t> plies;
    bool operator==(const PruneOptions&) const = default;
};

/// Leaves out light, deep and illegal moves, and all that the rest do not lead to from the usual start.
[[nodiscard]] Result<Book> pruned(const Book& book, const PruneOptions& options, const Job& job = {});

/// How many of the book's positions can be reached only through this move, from the usual start or from its own place.
[[nodiscard]] Result<std::uint64_t> positionsBehind(const Book& book, const PlacePtr& place, MoveCode code,
                                                    const Job& job = {});

struct Comparison {
    struct Difference {
        Way way; ///< It ends with the move.
        std::optional<Weight> first;
        std::optional<Weight> second;
    };
    // These count moves.
    std::uint64_t same = 0;
    std::uint64_t reweighted = 0;
    std::uint64_t onlyFirst = 0;
    std::uint64_t onlySecond = 0;
    /// Those nearest to the usual start. Where one book alone has a move, what only it has behind it is left out.
    std::vector<Difference> differences;
};

[[nodiscard]] Result<Comparison> compared(const Book& first, const Book& second, std::size_t mostListed,
                                          const Job& job = {});

} // namespace kifolio::openings
