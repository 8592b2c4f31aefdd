#pragma once

#include "core/query/fields.h"
#include "core/query/sort_order.h"
#include "db/search.h"

// Work on a catalog alone, which needs no connection.
namespace kifolio::db {

[[nodiscard]] std::vector<GameId> sorted(const Selection& selection, SortOrder order);

/// The places in a list from `first` up to, but not including, `end`.
struct Stretch {
    std::size_t first = 0;
    std::size_t end = 0;
};

/// Where the wanted games are in the list; nothing if that takes more stretches than `most`.
[[nodiscard]] std::vector<Stretch> stretchesOf(std::span<const GameId> wanted, std::span<const GameId> list,
                                               std::size_t most);

/// What a store holds, for choosing how to show it.
struct Overview : HeaderSummary {
    /// A game of the variant and board that most of the first thousand have.
    std::optional<GameId> typicalGame;
};

[[nodiscard]] Overview overviewOf(const Catalog& catalog);

struct NameCount {
    std::string text;
    std::string folded;
    std::uint32_t games = 0;
};

/// Every spelling of the players, events or sites, most games first.
[[nodiscard]] std::vector<NameCount> countNames(const Catalog& catalog, QueryField::Values kind);

} // namespace kifolio::db
