#pragma once

#include "core/rules/setup.h"

namespace kifolio {

/// What turns the men of the one into those of the other, in the order of the squares.
[[nodiscard]] std::vector<Placement> placementsBetween(const Setup& from, const Setup& to);

} // namespace kifolio
