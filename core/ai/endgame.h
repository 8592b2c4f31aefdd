#pragma once

#include "core/ai/value.h"

namespace kifolio::ai {

/// Adjusts the advantage of the leading side for what is known of endings: it shrinks where the material tends to a
/// draw, and grows as a bare king is driven to where it can be mated.
[[nodiscard]] Value adjustedForEnding(const Board& board, Side leader, Value advantage);

} // namespace kifolio::ai
