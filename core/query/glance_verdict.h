#pragma once

#include "core/formats/pgn_reader.h"
#include "core/query/query.h"

// What a query says of a game that has not been read yet.

namespace kifolio {

/// Whether the query has a term that a glance may decide.
[[nodiscard]] bool gainsByGlance(const Query& query);

/// What `matches` would say of the whole game; nothing if it has to be read for that.
[[nodiscard]] std::optional<bool> verdictAtGlance(const Query& query, pgn::Glance& glance);

} // namespace kifolio
