#pragma once

#include "core/fairy/variant.h"

namespace kifolio::fairy {

/// Deals a start from a FEN in which "<...>" encloses the back ranks to shuffle, and each "?" stands for a piece from
/// the hand. The same number gives the same position on every machine.
[[nodiscard]] Result<Setup> dealMetaFen(const Variant& variant, std::string_view text, std::uint64_t number);

} // namespace kifolio::fairy
