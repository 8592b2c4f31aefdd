#pragma once

#include "core/chess/line_codec.h"
#include "core/rules/rules.h"

#include <functional>

namespace kifolio::chess {

/// A codec at the start of a line; nothing if the start cannot be played from.
using CodecSource = std::function<std::optional<LineCodec>(std::string_view start)>;

/// Finds what Rules::searchFor would, and allocates only the move of a hit.
[[nodiscard]] std::unique_ptr<LineSearch> makeSearch(const Pattern& pattern, CodecSource source);

} // namespace kifolio::chess
