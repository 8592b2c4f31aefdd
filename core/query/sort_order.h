#pragma once

#include "core/query/facts.h"

namespace kifolio {

enum class SortField : std::uint8_t {
    Number,
    White,
    Black,
    Event,
    Site,
    Variant,
    Round,
    Date,
    Result,
    Elo,
    WhiteElo,
    BlackElo,
    Eco,
    Plies,
    Pieces,
    WhiteRank,
    BlackRank,
    Komi,
};

/// Games with no value in the field come last either way, and equal ones stay in source order.
struct SortOrder {
    SortField field = SortField::Number;
    bool descending = false;
    bool operator==(const SortOrder&) const = default;
};

/// Reads "date", or "-date" or "date:desc" for the reverse.
[[nodiscard]] Result<SortOrder> parseSortOrder(std::string_view text);
[[nodiscard]] std::string sortOrderText(SortOrder order);
[[nodiscard]] std::string sortFieldNames();

constexpr bool sortsByText(SortField field)
{
    return field >= SortField::White && field <= SortField::Round;
}

/// What to compare for a field that sorts by text; nothing if the value is unknown.
[[nodiscard]] std::optional<std::string> textSortKey(SortField field, std::string_view value);
/// What to compare for any other field but Number.
[[nodiscard]] std::optional<std::uint32_t> factSortKey(SortField field, const GameFacts& facts);

/// A game's place in an order, for sorting games that are not in a store.
struct SortKey {
    std::optional<std::string> text;
    std::optional<std::uint32_t> number;
};

[[nodiscard]] SortKey sortKeyOf(SortField field, const PackedGame& game, std::uint32_t number);
[[nodiscard]] bool comesBefore(const SortKey& one, const SortKey& other, bool descending);

} // namespace kifolio
