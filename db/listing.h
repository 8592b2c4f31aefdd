#pragma once

#include "core/query/fields.h"
#include "core/query/sort_order.h"
#include "db/search.h"

// Work on a catalog alone, which needs no connection.
namespace kifolio::db {

[[nodiscard]] std::vector<GameId> sorted(const Selection& selection, SortOrder order);

struct NameCount {
    std::string text;
    std::string folded;
    std::uint32_t games = 0;
};

/// Every spelling of the players, events or sites, most games first.
[[nodiscard]] std::vector<NameCount> countNames(const Catalog& catalog, QueryField::Values kind);

} // namespace kifolio::db
