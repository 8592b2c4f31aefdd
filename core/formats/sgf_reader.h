#pragma once

#include "core/formats/record.h"

namespace kifolio::sgf {

/// Never fails: a game that cannot be read comes back damaged. `encoding` is the user's choice, or empty.
[[nodiscard]] Game readGame(const Record& record, const std::string& encoding);

/// The prose of every comment in a decoded game's text.
[[nodiscard]] std::vector<std::string> proseInText(std::string_view text);

} // namespace kifolio::sgf
