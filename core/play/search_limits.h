#pragma once

#include "core/engines/search.h"
#include "core/play/game_clock.h"

namespace kifolio {

/// What to tell the engine that moves for this side. Without a time limit, the limits are endless.
[[nodiscard]] SearchLimits limitsFromClock(const GameClock& clock, Side side);

} // namespace kifolio
