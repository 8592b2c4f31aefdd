#pragma once

#include "core/fairy/board.h"
#include "core/rules/pattern.h"

// PDN numbers the dark squares row by row from Black's side.
namespace kifolio::fairy {

/// Of a dark square.
[[nodiscard]] int numberOf(const Variant& variant, Square square);

/// Reads "B:W21-32,K5:B1-12".
[[nodiscard]] Result<ExactPosition> parsePdnFen(const Variant& variant, std::string_view text);
[[nodiscard]] std::string pdnFenText(const Variant& variant, const Setup& setup);

/// Reads "11-15", "15x24x31" and "15x31", and the same with squares such as "c3".
[[nodiscard]] Result<Action> parseDraughtsMove(const Board& board, std::string_view text);
[[nodiscard]] std::string draughtsMoveText(const Board& board, const Action& action);

} // namespace kifolio::fairy
