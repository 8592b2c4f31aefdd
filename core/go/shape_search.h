#pragma once

#include "core/rules/rules.h"

namespace kifolio::go {

/// Finds what plainShapeSearch finds, from digests, and allocates only the move of a hit.
[[nodiscard]] std::unique_ptr<LineSearch> makeShapeSearch(const Rules& rules, const Shape& shape);

} // namespace kifolio::go
