#pragma once

#include "core/fairy/variant.h"

namespace kifolio::fairy {

/// The game that XBoard records as [VariantMen "P:fW;+P:WfF;K:K"] and a FEN. The record does not say which game it is
/// like: one with "+" pieces is taken to be like shogi, and any other like chess.
[[nodiscard]] Result<Variant> variantOfMen(std::string_view name, std::string_view men, std::string_view fen);

} // namespace kifolio::fairy
