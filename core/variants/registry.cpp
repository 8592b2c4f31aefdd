#include "core/variants/registry.h"

#include "core/base/ascii.h"
#include "core/chess/chess_rules.h"
#include "core/chess/fen.h"
#include "core/go/go_rules.h"
#include "core/go/notation.h"
#include "core/variants/catalog.h"
#include "core/variants/definitions.h"
#include "core/variants/unchecked.h"

#include <array>

namespace kifolio {
namespace {

// Some of these differ from chess in their start alone, which the FEN gives.
constexpr std::array<std::string_view, 13> chessNames = {
    "",        "chess",    "standard", "normal", "classical",     "orthodox",   "fromposition",
    "regular", "nocastle", "thematic", "odds",   "standardchess", "normalchess"};
constexpr std::array<std::string_view, 9> chess960Names = {"chess960",      "960",       "fischerandom",
                                                           "fischerrandom", "frc",       "fischerrandomchess",
                                                           "fischerchess",  "freestyle", "wildfr"};

const Rules* codedRules(std::string_view key)
{
    if (std::ranges::find(chessNames, key) != chessNames.end())
        return &chess::standardRules();
    if (std::ranges::find(chess960Names, key) != chess960Names.end())
        return &chess::chess960Rules();
    return go::rulesWithId(key);
}

} // namespace

fairy::Catalog& variantCatalog()
{
    static fairy::Catalog catalog(userVariantFolder(), [](std::string_view key) { return codedRules(key) != nullptr; });
    return catalog;
}

std::span<const Rules* const> knownRules()
{
    static const std::array<const Rules*, 3> all{&chess::standardRules(), &chess::chess960Rules(),
                                                 go::rulesFor(go::usualSize)};
    return all;
}

const Rules& defaultRules()
{
    return *knownRules().front();
}

const Rules* findRules(std::string_view name)
{
    const Rules* coded = codedRules(fairy::nameKey(name));
    if (coded)
        return coded;
    const Rules* unchecked = uncheckedRulesWithId(name);
    return unchecked ? unchecked : variantCatalog().find(name).value_or(nullptr);
}

const Rules* rulesWithShapes(std::optional<BoardSize> size)
{
    return go::rulesFor(size.value_or(go::usualSize));
}

const Rules* detectRules(std::string_view variant, std::string_view start)
{
    if (go::looksLikeRows(start) && (variant.empty() || lowered(variant) == "go")) {
        if (const Rules* fitting = go::rulesFor(go::sizeOfRows(start)))
            return fitting;
    }
    const Rules* rules = variant.empty() ? &defaultRules() : findRules(variant);
    if (rules == &chess::standardRules() && !start.empty() && chess::needsChess960(start))
        return &chess::chess960Rules();
    return rules;
}

} // namespace kifolio
