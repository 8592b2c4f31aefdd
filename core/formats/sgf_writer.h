#pragma once

#include "core/tree/game.h"

namespace kifolio {

/// A Go game as FF[4] in UTF-8, ending in an empty line. A damaged game is its verbatim text.
/// It fails for a tag or a property whose name SGF cannot hold.
[[nodiscard]] Result<std::string> sgfText(const Game& game);

namespace sgf {

/// With a backslash before each "]" and "\", and before whatever else could mislead a tolerant reader.
void appendEscaped(std::string& out, std::string_view value);

} // namespace sgf
} // namespace kifolio
