#pragma once

#include "core/formats/split.h"

namespace kifolio::pgn {

/// Cuts undecoded text into records without reading their moves. The text begins at `place`, between games.
/// While more text follows, the last games are left for the next call, so the records never depend on where a
/// buffer happened to end.
[[nodiscard]] Split splitRecords(std::string_view text, StreamPlace place, TextEnd end);

/// Whether the text is one game that ends in a result, so that nothing written after it can join it.
[[nodiscard]] bool endsByItself(std::string_view game);

} // namespace kifolio::pgn
