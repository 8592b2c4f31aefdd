#pragma once

#include "core/rules/rules.h"

namespace kifolio {

/// What the game's players call the side: Red and Black in Xiangqi, Sente and Gote in the shogis, and otherwise White
/// and Black. Records and engines say White and Black for all of them.
[[nodiscard]] const char* sideName(const Rules& rules, Side side);

} // namespace kifolio
