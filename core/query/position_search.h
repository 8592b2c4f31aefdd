#pragma once

#include "core/tree/game.h"

#include <map>
#include <mutex>

namespace kifolio {

/// Where a game shows a pattern, and how it must be turned to look like it.
struct NodeHit {
    NodeId node{};
    Orientation orientation;
    bool operator==(const NodeHit&) const = default;
};

/// Looks for one pattern in games of one family of rules. Any number of threads may use it.
class PositionSearch {
public:
    PositionSearch(const Rules& rules, Pattern pattern) : rules_(rules), pattern_(std::move(pattern)) {}
    /// Looks for the whole of this position.
    explicit PositionSearch(const Position& position)
        : PositionSearch(position.rules(), wholePosition({position.setup()}, position.rules()))
    {
    }

    /// The rules that the pattern was written for.
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Pattern& pattern() const { return pattern_; }
    /// Null for another kind of pattern.
    [[nodiscard]] const Shape* shape() const { return std::get_if<Shape>(&pattern_); }

    /// The first match on the main line; nothing for a game of another family or without rules.
    [[nodiscard]] std::optional<Hit> find(const Rules* gameRules, Line line) const;
    /// The same, from what Rules::digestLine made of the line.
    [[nodiscard]] std::optional<Hit> findInDigest(const Rules& gameRules, std::string_view digest) const;
    /// As LineSearch::mayFindIn.
    [[nodiscard]] bool mayFindIn(const Rules& gameRules, std::span<const std::string_view> moves) const;
    /// The first match anywhere in the tree, main line first.
    [[nodiscard]] std::optional<NodeHit> findInTree(const Game& game) const;

private:
    [[nodiscard]] const LineSearch& searchUnder(const Rules& gameRules) const;

    const Rules& rules_;
    Pattern pattern_;
    mutable std::mutex mutex_;
    mutable std::map<const Rules*, std::unique_ptr<LineSearch>> searches_;
};

} // namespace kifolio
