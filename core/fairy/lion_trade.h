#pragma once

#include "core/fairy/board.h"

namespace kifolio::fairy {

/// Whether the move takes a Lion in a way that the variant's rules against trading Lions forbid.
[[nodiscard]] bool breaksLionRule(const Board& board, const Action& action);

} // namespace kifolio::fairy
