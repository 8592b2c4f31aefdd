#include "core/fairy/amendment.h"

#include "core/base/ascii.h"

#include <climits>

namespace kifolio::fairy {
namespace {

bool canBeHeld(const Variant& variant, const Kind& kind)
{
    return !kind.isRoyal && !kind.isWall && &variant.kind(kind.inHand) == &kind;
}

} // namespace

int holdingsOf(const Variant& variant)
{
    const auto isHeld = [&](const Kind& kind) {
        return canBeHeld(variant, kind) && (kind.drops.empty() || std::ranges::count(kind.drops, true) > 0);
    };
    return variant.hands == Variant::Hands::None ? 0 : static_cast<int>(std::ranges::count_if(variant.kinds, isHeld));
}

Error withoutPlace(const Error& error)
{
    return {error.message.substr(error.message.find(": ") + 2)};
}

Result<Variant> amendedVariant(std::string_view changes, const FindDefinition& find)
{
    std::string text = "format = 1\nname = amended\n";
    std::string_view like;
    std::optional<int> holdings;
    for (const std::string_view change : split(changes, ';')) {
        const std::size_t sign = std::min(change.find('='), change.size());
        const std::string_view key = trimmed(change.substr(0, sign));
        const std::string_view value = trimmed(change.substr(std::min(sign + 1, change.size())));
        if (key == "like")
            like = value;
        else if (key == "holdings" && toNumber<std::uint8_t>(value))
            holdings = *toNumber<std::uint8_t>(value);
        else if (key == "board" || key == "start" || key == "lion trade")
            text += fmt::format("{} = {}\n{}", key, value, key == "start" ? "shuffle =\n" : "");
        else
            return failure("\"{}\" is not a change to a variant", trimmed(change));
    }
    const std::string_view file = like == "chess" ? "betza-chess" : like;
    const auto baseFile = find(file);
    if (!baseFile)
        return failure("there is no variant \"{}\" to change", like);
    const Result<Variant> base = readDefinition(*baseFile, find);
    if (!base)
        return passOn(base);
    text += fmt::format("like = {}\n", file);
    if (holdings)
        text += *holdings == 0 ? "hands = none\n" : base->hands == Variant::Hands::None ? "hands = drops\n" : "";
    auto variant = readDefinition({{}, text}, find).map_error(withoutPlace);
    if (!variant)
        return variant;

    int left = holdings.value_or(INT_MAX);
    for (Kind& kind : variant->kinds) {
        if (canBeHeld(*variant, kind) && left-- <= 0)
            kind.drops.assign(variant->cellCount(), false);
    }
    const bool isResized = variant->size != base->size || holdingsOf(*variant) != holdingsOf(*base);
    if (!isResized && like == "chess")
        return failure("it changes nothing of chess");
    variant->name = isResized ? fmt::format("{}x{}+{}_{}", variant->size.files, variant->size.ranks,
                                            holdingsOf(*variant), like == "chess" ? like : base->name)
                              : base->name;
    variant->family = isResized ? variant->name : base->family;
    return variant;
}

} // namespace kifolio::fairy
