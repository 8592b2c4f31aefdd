#pragma once

#include "core/tree/game.h"

#include <map>
#include <mutex>

namespace kifolio {

/// Looks for one pattern in games of one family of rules. Any number of threads may use it.
class PositionSearch {
public:
    PositionSearch(const Rules& rules, Pattern pattern) : rules_(rules), pattern_(std::move(pattern)) {}

    /// The rules that the pattern was written for.
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Pattern& pattern() const { return pattern_; }

    /// The first match on the main line; nothing for a game of another family or without rules.
    [[nodiscard]] std::optional<Hit> find(const Rules* gameRules, Line line) const;
    /// The first match anywhere in the tree, main line first.
    [[nodiscard]] std::optional<NodeId> findInTree(const Game& game) const;

private:
    const Rules& rules_;
    Pattern pattern_;
    mutable std::mutex mutex_;
    mutable std::map<const Rules*, std::unique_ptr<LineSearch>> searches_;
};

} // namespace kifolio
