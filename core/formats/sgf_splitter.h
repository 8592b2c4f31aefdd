#pragma once

#include "core/formats/split.h"

namespace kifolio::sgf {

/// Cuts undecoded text into the games of a collection, as pgn::splitRecords does. `encoding` is the user's choice.
[[nodiscard]] Split splitRecords(std::string_view text, StreamPlace place, TextEnd end, const std::string& encoding);

} // namespace kifolio::sgf
