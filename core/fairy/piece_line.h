#pragma once

#include "core/fairy/variant.h"

namespace kifolio::fairy {

/// Whether a piece may have this letter: capitals, perhaps with + before or one of ' ! ~ after; or * alone.
[[nodiscard]] bool isPieceLetter(std::string_view text);

/// Reads cells and rectangles, such as "d0-f2 e5".
[[nodiscard]] Result<Region> parseRegion(const Variant& variant, std::string_view text);

/// Fills in the kind from "name, moves, trait, ...". The variant has its size and all its letters.
[[nodiscard]] Result<> readPieceLine(const Variant& variant, std::string_view text, Kind& kind);

} // namespace kifolio::fairy
