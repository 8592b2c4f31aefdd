#include "core/query/sort_order.h"

#include "core/base/ascii.h"
#include "core/text/fold.h"

#include <fmt/format.h>

namespace kifolio {
namespace {

constexpr std::string_view sortNames[] = {"number", "white", "black",  "event",     "site",      "variant",
                                          "round",  "date",  "result", "elo",       "whiteelo",  "blackelo",
                                          "eco",    "plies", "pieces", "whiterank", "blackrank", "komi"};

std::optional<std::uint32_t> ifKnown(std::uint32_t value)
{
    return value == 0 ? std::nullopt : std::optional(value);
}

std::string_view sortedText(SortField field, const GameInfo& info)
{
    switch (field) {
    case SortField::White: return info.header(Header::White);
    case SortField::Black: return info.header(Header::Black);
    case SortField::Event: return info.header(Header::Event);
    case SortField::Site: return info.header(Header::Site);
    case SortField::Round: return info.header(Header::Round);
    default: return info.variant;
    }
}

} // namespace

Result<SortOrder> parseSortOrder(std::string_view text)
{
    const std::string lower = lowered(text);
    std::string_view name = lower;
    const bool descending = name.starts_with('-') || name.ends_with(":desc");
    name.remove_prefix(name.starts_with('-') ? 1 : 0);
    if (name.ends_with(":desc") || name.ends_with(":asc"))
        name = name.substr(0, name.rfind(':'));
    const auto* found = std::ranges::find(sortNames, name);
    if (found == std::end(sortNames))
        return failure("cannot sort by \"{}\"; the fields are {}", text, sortFieldNames());
    return SortOrder{static_cast<SortField>(found - sortNames), descending};
}

std::string sortOrderText(SortOrder order)
{
    return std::string(sortNames[static_cast<std::size_t>(order.field)]) + (order.descending ? ":desc" : "");
}

std::string sortFieldNames()
{
    return fmt::format("{}", fmt::join(sortNames, ", "));
}

std::optional<std::string> textSortKey(SortField field, std::string_view value)
{
    if (isPlaceholder(value))
        return std::nullopt;
    if (const auto numbers = field == SortField::Round ? roundNumbers(value) : std::vector<std::uint32_t>{};
        !numbers.empty())
        return fmt::format("{:010}", fmt::join(numbers, "."));
    return folded(trimmed(value));
}

std::optional<std::uint32_t> factSortKey(SortField field, const GameFacts& facts)
{
    switch (field) {
    case SortField::Date: return ifKnown(facts.date.year * 10000U + facts.date.month * 100U + facts.date.day);
    case SortField::Result: return ifKnown(static_cast<std::uint32_t>(facts.result));
    case SortField::Elo: return ifKnown(facts.whiteElo && facts.blackElo ? facts.whiteElo + facts.blackElo : 0);
    case SortField::WhiteElo: return ifKnown(facts.whiteElo);
    case SortField::BlackElo: return ifKnown(facts.blackElo);
    case SortField::Eco: return ifKnown(facts.eco);
    case SortField::Plies: return facts.hasLine ? std::optional(facts.plies) : std::nullopt;
    case SortField::Pieces: return facts.hasLine ? std::optional<std::uint32_t>(facts.finalMen) : std::nullopt;
    case SortField::WhiteRank: return ifKnown(static_cast<std::uint32_t>(facts.whiteRank));
    case SortField::BlackRank: return ifKnown(static_cast<std::uint32_t>(facts.blackRank));
    case SortField::Komi: return ifKnown(facts.komi ? facts.komi->hundredths - INT16_MIN : 0);
    default: return std::nullopt;
    }
}

SortKey sortKeyOf(SortField field, const PackedGame& game, std::uint32_t number)
{
    if (!sortsByText(field))
        return {.number = field == SortField::Number ? number : factSortKey(field, factsOf(game))};
    return {.text = textSortKey(field, sortedText(field, game.info))};
}

bool comesBefore(const SortKey& one, const SortKey& other, bool descending)
{
    const bool isKnown = one.text || one.number;
    if (isKnown != (other.text || other.number))
        return isKnown;
    const auto ours = std::tie(one.text, one.number);
    const auto theirs = std::tie(other.text, other.number);
    return descending ? theirs < ours : ours < theirs;
}

} // namespace kifolio
