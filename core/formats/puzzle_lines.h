#pragma once

#include "core/formats/split.h"

// Chess problems at one a line: EPD, and the CSV of Lichess's puzzles. They are read and never written.
namespace kifolio::pgn {

/// A line of PGN; nothing for an empty value.
[[nodiscard]] std::string puzzleTag(std::string_view name, std::string_view value);

/// Passes over empty lines, and lines that begin with "#".
[[nodiscard]] Split splitPuzzleLines(std::string_view text, StreamPlace place, TextEnd end);

/// Never fails: a line that cannot be read comes back damaged, as the PGN that it stands for.
[[nodiscard]] Game readPuzzleLine(const Record& record, const Origin& origin);

} // namespace kifolio::pgn
