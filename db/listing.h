#pragma once

#include "core/query/fields.h"
#include "core/query/sort_order.h"
#include "db/search.h"

// Work on a catalog alone, which needs no connection.
namespace kifolio::db {

[[nodiscard]] std::vector<GameId> sorted(const Selection& selection, SortOrder order);

/// What a store holds, for choosing how to show it.
struct Overview {
    std::size_t damagedGames = 0;
    bool hasRatings = false;
    bool hasRanks = false;
    bool hasKomi = false;
    bool hasEco = false;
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
