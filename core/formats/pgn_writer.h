#pragma once

#include "core/tree/packed_game.h"

namespace kifolio {

/// The game in standard form, ending in an empty line. A damaged game is its verbatim text.
[[nodiscard]] std::string pgnText(const Game& game);

/// The same text, but builds no tree for a game without notes.
[[nodiscard]] Result<std::string> pgnText(const PackedGame& game);

} // namespace kifolio
