#pragma once

#include "core/rules/rules.h"

namespace kifolio {

/// One of each game that Kifolio plays; the first is the one to assume when nothing says otherwise.
[[nodiscard]] std::span<const Rules* const> knownRules();

[[nodiscard]] const Rules& defaultRules();

/// The rules with this id or any usual name ("Standard", "fischerandom", "Chess 960"); null if there are none.
[[nodiscard]] const Rules* findRules(std::string_view name);

/// The rules for a record with this Variant tag and FEN, either of which may be empty; null for an unknown variant.
/// Castling rights that only Chess960 has make a game Chess960.
[[nodiscard]] const Rules* detectRules(std::string_view variant, std::string_view start);

} // namespace kifolio
