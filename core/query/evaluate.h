#pragma once

#include "core/query/query.h"

namespace kifolio {

/// The plain meaning of a query, for one game. Whether it is a duplicate depends on the others, so the caller says.
[[nodiscard]] bool matches(const Query& query, const PackedGame& game, bool isDuplicate = false);

[[nodiscard]] bool asksForDuplicates(const Query& query);

/// Where the game shows a position that the query asks for: the latest first match of its position terms.
[[nodiscard]] std::optional<NodeId> matchingNode(const Query& query, const Game& game);

} // namespace kifolio
