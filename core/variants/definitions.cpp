#include "core/variants/definitions.h"

#include "core/base/ascii.h"
#include "core/fairy/variant_men.h"
#include "core/variants/catalog.h"
#include "core/variants/new_game.h"
#include "core/variants/registry.h"
#include "core/variants/unchecked.h"

#include <cstdlib>

namespace kifolio {
std::vector<VariantEntry> definedVariants()
{
    std::vector<VariantEntry> entries;
    for (fairy::Heading& heading : variantCatalog().headings())
        entries.push_back({std::move(heading.name), std::move(heading.title), std::move(heading.group)});
    std::erase_if(entries, [](const VariantEntry& entry) { return entry.group == "none"; });
    std::ranges::sort(entries, {}, [](const VariantEntry& entry) { return std::tie(entry.group, entry.title); });
    return entries;
}

std::filesystem::path userVariantFolder()
{
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::filesystem::path(value ? value : "");
    };
    if (auto folder = variable("KIFOLIO_VARIANTS"); !folder.empty())
        return folder;
    const std::filesystem::path data = variable("XDG_DATA_HOME");
    return (data.is_absolute() ? data : variable("HOME") / ".local/share") / "kifolio/variants";
}

std::vector<Error> userVariantFaults()
{
    return variantCatalog().faults();
}

Result<const Rules*> namedRules(std::string_view name)
{
    if (const Rules* rules = findRules(name))
        return rules;
    if (const auto defined = variantCatalog().find(name); !defined)
        return passOn(defined);
    return failure("the variant \"{}\" is unknown", name);
}

std::string dealtStart(const Rules& rules, std::uint64_t number)
{
    GameChoice choice = usualChoice(rules);
    choice.number = number;
    return choice.shuffles ? startOf(choice).value_or(GameStart()).start : std::string();
}

void RulesTags::note(std::string_view name, std::string_view value)
{
    const auto is = [&](std::string_view wanted) { return std::ranges::equal(name, wanted, {}, toLower); };
    std::string_view* kept = is("variant")        ? &variant
                             : is("fen")          ? &fen
                             : is("variantmen")   ? &men
                             : is("variantsetup") ? &setup
                             : is("variantrules") ? &changes
                             : is("gametype")     ? &gameType
                             : is("legality")     ? &legality
                                                  : nullptr;
    if (kept && kept->empty() && (kept != &fen || trimmed(value) != "?"))
        *kept = trimmed(value);
    hasRed |= is("red");
}

Result<const Rules*> rulesOfTags(const RulesTags& tags)
{
    const std::string_view gameType = tags.gameType.substr(0, tags.gameType.find(','));
    const std::string_view name = !tags.variant.empty() ? tags.variant
                                  : gameType == "20"    ? "draughts"
                                  : gameType == "21"    ? "checkers"
                                  : tags.hasRed         ? "xiangqi"
                                                        : "";
    if (!tags.legality.empty() && lowered(tags.legality) == "off") {
        RulesTags checked = tags;
        checked.legality = {};
        const auto rules = rulesOfTags(checked);
        return rules && (*rules)->startPosition(tags.fen) ? uncheckedRules(**rules) : uncheckedRules(name, tags.fen);
    }
    if (!tags.changes.empty()) {
        return variantCatalog().amend(tags.changes).map_error([](const Error& error) {
            return Error{"VariantRules does not define a game: " + error.message};
        });
    }
    if (const Rules* rules = tags.setup.empty() ? detectRules(name, tags.fen) : nullptr)
        return rules;
    if (tags.men.empty() && tags.setup.empty())
        return namedRules(name);
    const auto defined = variantCatalog().define(name, tags.men, tags.setup.empty() ? tags.fen : tags.setup);
    if (!defined)
        return failure("the variant \"{}\" is unknown, and VariantMen does not define it: {}", name,
                       defined.error().message);
    return *defined;
}

RulesTags definingTagsOf(const Rules& rules)
{
    const std::vector<std::string_view> parts = split(rules.id(), '|');
    if (parts.size() == 4)
        return {.men = parts[2], .setup = fairy::isWholeSetup(parts[3]) ? parts[3] : std::string_view()};
    return {.changes = parts.size() == 2 ? parts[1] : std::string_view()};
}

std::string titleOf(const Rules& rules)
{
    const bool isNamed = definitionOf(rules) && !rules.id().starts_with(fairy::definedPrefix);
    const fairy::Heading* heading = isNamed ? variantCatalog().headingNamed(rules.variant()) : nullptr;
    return heading ? heading->title : rules.variant();
}

VariantLook lookOf(const Rules& rules)
{
    const fairy::Variant* variant = definitionOf(rules);
    if (!variant)
        return {};
    return {static_cast<VariantLook::Style>(variant->look), true,
            variant->hands != fairy::Variant::Hands::None || variant->checksToWin > 0};
}

PieceFacts pieceFactsOf(const Rules& rules, Piece piece)
{
    const fairy::Variant* variant = definitionOf(rules);
    if (!variant)
        return {};
    const fairy::Kind& kind = variant->kind(piece.type);
    return {kind.glyphs[static_cast<std::size_t>(piece.side)], kind.moves};
}

MoveSpelling spellingOf(const Rules& rules)
{
    const fairy::Variant* variant = &rules == &defaultRules() ? nullptr : definitionOf(rules);
    if (!variant)
        return MoveSpelling::Chess;
    if (!variant->checksMoves)
        return MoveSpelling::Free;
    if (variant->isDraughts())
        return MoveSpelling::Numbered;
    const auto hasSign = [](const fairy::Kind& kind) {
        return kind.letter.size() > 1 && kind.letter.find_first_of("+!") != std::string::npos;
    };
    return variant->signsPromotions() || std::ranges::any_of(variant->kinds, hasSign) ? MoveSpelling::Signed
                                                                                      : MoveSpelling::Chess;
}

} // namespace kifolio
