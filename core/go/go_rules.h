#pragma once

#include "core/go/rule_set.h"
#include "core/rules/rules.h"

namespace kifolio::go {

constexpr BoardSize usualSize{19, 19};

/// Null unless each side of the board has 2 to 52 lines. Any thread may ask, and the rules live for the whole run.
[[nodiscard]] const Rules* rulesFor(BoardSize size, RuleSet ruleSet = RuleSet::Japanese);

/// Reads an id such as "go:19x19:japanese", or a short one: "go", "go:9", "go:13x9". Null for anything else.
[[nodiscard]] const Rules* rulesWithId(std::string_view id);

/// Where a fixed handicap of this many stones goes, as GTP defines it. Empty if the board has no such handicap.
[[nodiscard]] std::vector<Square> handicapPoints(BoardSize size, int stones);

} // namespace kifolio::go
