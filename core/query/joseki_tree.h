#pragma once

#include "core/query/move_tally.h"

namespace kifolio {

struct JosekiLimits {
    std::uint32_t depth = 10;     ///< Moves after the shape.
    std::uint32_t leastGames = 5; ///< A move that fewer games played is left out, with all that follows it.
};

/// Merges what games played inside a shape's rectangle into one tree, on the board where the shape was drawn.
class JosekiTree {
public:
    JosekiTree(const Rules& rules, const Shape& shape, JosekiLimits limits);

    /// Follows the place of the hit, past any moves elsewhere, up to the next set-up stones.
    void add(const Rules& gameRules, Line line, const Hit& hit, const GameFacts& facts);

    /// The root holds the shape's stones. The most frequent move comes first, and comments give the counts.
    [[nodiscard]] Game game() const;

private:
    struct LocalMove {
        Side side;
        Square square;
        bool isAfterTenuki;
    };
    struct Branch {
        LocalMove move;
        GameTally games;
        std::vector<std::size_t> children;
    };

    /// Of the sequences that the shape's symmetries make alike, the one that stands for all, and the way to it.
    [[nodiscard]] std::pair<std::vector<LocalMove>, Orientation>
    standardForm(const std::vector<LocalMove>& moves) const;
    [[nodiscard]] std::size_t childOf(std::size_t parent, LocalMove move);
    [[nodiscard]] std::vector<std::size_t> frequentChildren(std::size_t parent) const;

    const Rules& rules_;
    Shape shape_;
    JosekiLimits limits_;
    std::vector<Orientation> symmetries_; ///< From the shape's region onto itself.
    std::vector<Branch> branches_;        ///< The root first.
};

} // namespace kifolio
