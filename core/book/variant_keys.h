#pragma once

#include "core/rules/rules.h"

// XBoard's extension of Polyglot's keys and move codes to other games than chess.
namespace kifolio::book {

/// The names of the games that have them.
[[nodiscard]] std::vector<std::string_view> keyedVariants();
[[nodiscard]] bool hasVariantKeys(const Rules& rules);

/// The position's rules must have them.
[[nodiscard]] std::uint64_t variantKey(const Position& position);
/// The codes that stand for a legal move, the one to write first. None if the format cannot say the move.
[[nodiscard]] std::vector<std::uint16_t> variantCodes(const Position& position, const Move& move);

} // namespace kifolio::book
