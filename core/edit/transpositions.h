#pragma once

#include "core/rules/keys.h"
#include "core/tree/game.h"

namespace kifolio {

/// Equal for positions that play on alike, however they came about.
[[nodiscard]] Key positionKey(const Position& position);

/// The groups of nodes whose moves reach one position in different lines, each in file order. Lines that only go on
/// together after they have met make no further group, and neither does a line that repeats itself.
[[nodiscard]] std::vector<std::vector<NodeId>> transpositionsIn(const Game& game);

} // namespace kifolio
