#pragma once

#include "core/formats/reading.h"
#include "core/formats/record.h"

namespace kifolio::pgn {

/// `encoding` is as in Origin.
[[nodiscard]] Game readGame(const Record& record, const std::string& encoding);

[[nodiscard]] Game readGameAs(const Record& record, const Reading& reading);

/// The same as pack(readGame(...)), but builds no tree for a game that has nothing but moves.
[[nodiscard]] PackedGame readPacked(const Record& record, const std::string& encoding);

/// The prose of the comments in one game's text, whether or not its moves can be played.
[[nodiscard]] std::vector<std::string> proseInText(std::string_view text);

} // namespace kifolio::pgn
