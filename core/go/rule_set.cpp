#include "core/go/rule_set.h"

#include "core/base/ascii.h"

#include <array>

namespace kifolio::go {

const RuleSetSpec& specOf(RuleSet ruleSet)
{
    using enum Score::Method;
    // Ing's distinction between fighting and disturbing kos is approximated by situational superko.
    static constexpr std::array<RuleSetSpec, 7> specs{{{"japanese", KoRule::Simple, false, Territory},
                                                       {"korean", KoRule::Simple, false, Territory},
                                                       {"chinese", KoRule::Positional, false, Area},
                                                       {"aga", KoRule::Situational, false, Area},
                                                       {"nz", KoRule::Situational, true, Area},
                                                       {"ing", KoRule::Situational, true, Area},
                                                       {"tromp-taylor", KoRule::Positional, true, Area}}};
    return specs.at(static_cast<std::size_t>(ruleSet));
}

RuleSet ruleSetNamed(std::string_view name)
{
    using enum RuleSet;
    static constexpr std::pair<std::string_view, RuleSet> spellings[] = {{"japanese", Japanese},
                                                                         {"korean", Korean},
                                                                         {"kr", Korean},
                                                                         {"chinese", Chinese},
                                                                         {"cn", Chinese},
                                                                         {"aga", Aga},
                                                                         {"bga", Aga},
                                                                         {"french", Aga},
                                                                         {"nz", NewZealand},
                                                                         {"zealand", NewZealand},
                                                                         {"ing", Ing},
                                                                         {"goe", Ing},
                                                                         {"ying", Ing},
                                                                         {"tromp", TrompTaylor},
                                                                         {"tt", TrompTaylor},
                                                                         {"newzealand", NewZealand},
                                                                         {"tromptaylor", TrompTaylor}};
    std::string text = lowered(name);
    std::ranges::replace_if(
        text, [](char c) { return !isLetter(c); }, ' ');
    for (const std::string_view word : words(text)) {
        for (const auto& [spelling, ruleSet] : spellings) {
            if (word == spelling)
                return ruleSet;
        }
    }
    return Japanese;
}

} // namespace kifolio::go
