#pragma once

#include "core/rules/score.h"

#include <string_view>

namespace kifolio::go {

enum class RuleSet : std::uint8_t { Japanese, Korean, Chinese, Aga, NewZealand, Ing, TrompTaylor };

enum class KoRule : std::uint8_t {
    Simple,      ///< A ko may not be retaken at once.
    Positional,  ///< No move may bring back an earlier board.
    Situational, ///< No move may bring back an earlier board with the same side to move.
};

struct RuleSetSpec {
    std::string_view name; ///< The last part of the rules' id.
    KoRule ko;
    bool allowsSuicide; ///< Of several stones. A lone stone's would change nothing, and is never allowed.
    Score::Method scoring;
};

[[nodiscard]] const RuleSetSpec& specOf(RuleSet ruleSet);

/// Reads the value of SGF's RU, such as "Chinese", "NZ" or "GOE". An empty or unknown one means Japanese rules.
[[nodiscard]] RuleSet ruleSetNamed(std::string_view name);

} // namespace kifolio::go
