#pragma once

#include "core/go/goban.h"
#include "core/rules/score.h"

namespace kifolio::go {

/// How many stones each side has taken, by Side.
using Prisoners = std::array<int, 2>;

/// Lifts the dead stones, then gives each empty region to the side that alone borders it.
[[nodiscard]] Score scoreOf(Goban goban, Prisoners prisoners, std::span<const Square> dead, Score::Method method,
                            double komi);

} // namespace kifolio::go
