#pragma once

#include "core/rules/rules.h"

namespace kifolio {

/// Chess, Chess960 and Go: what a position or a move may belong to when no variant is named. The first is the one to
/// assume. definitions.h lists the other games.
[[nodiscard]] std::span<const Rules* const> knownRules();

[[nodiscard]] const Rules& defaultRules();

/// The rules with this id or any usual name ("Standard", "fischerandom", "Chess 960"); null if there are none.
[[nodiscard]] const Rules* findRules(std::string_view name);

/// The rules whose games corner:, side: and pattern: search, on this board or their usual one; null if they have no
/// such board.
[[nodiscard]] const Rules* rulesWithShapes(std::optional<BoardSize> size = std::nullopt);

/// The rules for a record with this Variant tag and FEN, either of which may be empty; null for an unknown variant.
/// Castling rights that only Chess960 has make a game Chess960, and rows of stones give Go on a board of their size.
[[nodiscard]] const Rules* detectRules(std::string_view variant, std::string_view start);

} // namespace kifolio
