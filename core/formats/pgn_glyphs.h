#pragma once

#include "core/tree/game_tree.h"

namespace kifolio::pgn {

struct Glyph {
    std::string_view text;
    Nag nag;
};

/// The longest annotation sign, such as "!?" or "±", that the text starts with.
[[nodiscard]] std::optional<Glyph> glyphAt(std::string_view text);

/// The meaning of a sign that is made of letters, such as "N" for a novelty.
[[nodiscard]] std::optional<Nag> nagOfWord(std::string_view word);

} // namespace kifolio::pgn
