#pragma once

#include "core/rules/rules.h"

namespace kifolio {

/// Replays each line through Position and tries the shape everywhere after every step. Faster searches are held to it.
[[nodiscard]] std::unique_ptr<LineSearch> plainShapeSearch(const Rules& rules, const Shape& shape);

} // namespace kifolio
