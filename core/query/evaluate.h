#pragma once

#include "core/query/query.h"

namespace kifolio {

/// The plain meaning of a query, for one game. Whether it is a duplicate depends on the others, so the caller says.
[[nodiscard]] bool matches(const Query& query, const PackedGame& game, bool isDuplicate = false);

[[nodiscard]] bool asksForDuplicates(const Query& query);

/// Where the game shows a position that the query asks for: the latest first match of its position terms.
[[nodiscard]] std::optional<NodeId> matchingNode(const Query& query, const Game& game);
/// The same node, with how the game must be turned to look like the pattern.
[[nodiscard]] std::optional<NodeHit> matchingHit(const Query& query, const Game& game);

/// The first shape that the query asks for, outside any `not`; null if there is none.
[[nodiscard]] std::shared_ptr<const PositionSearch> shapeSearchIn(const Query& query);

} // namespace kifolio
