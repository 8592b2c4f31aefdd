#pragma once

#include "core/query/position_terms.h"

// corner:, side: and pattern:, from text to shapes and back. See docs/go-search.md.
namespace kifolio {

[[nodiscard]] bool isShapeField(std::string_view field);

/// The rules are those of the board that the shape is drawn on.
[[nodiscard]] Result<RulesPattern> parseShape(std::string_view field, std::string_view value, bool eitherColour);

/// The term for a region of a board, in which the points of `anything` may hold anything: corner:, side: or pattern:,
/// by the edges that the region touches. It says where the region lies, so that hits and continuations come back there.
[[nodiscard]] std::string shapeTermFor(const Rules& rules, const Setup& setup, Region region,
                                       std::span<const Square> anything = {});

} // namespace kifolio
