#pragma once

#include "core/fairy/ending.h"

namespace kifolio::fairy {

/// By side: whether each of its moves in these visits, which lead to the board without a capture, has chased one and
/// the same piece as Xiangqi forbids.
[[nodiscard]] std::array<bool, 2> perpetualChasers(Board board, std::span<const Visit> visits);

} // namespace kifolio::fairy
