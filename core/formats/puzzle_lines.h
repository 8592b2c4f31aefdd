#pragma once

#include "core/formats/split.h"

// Chess problems at one a line: EPD, and the CSV of Lichess's puzzles. They are read and never written.
namespace kifolio::pgn {

/// Whether the text opens with the heading of Lichess's CSV, or with one of its rows.
[[nodiscard]] bool isPuzzleTable(std::string_view head);

/// Passes over empty lines, the heading, and lines that begin with "#".
[[nodiscard]] Split splitPuzzleLines(std::string_view text, StreamPlace place, TextEnd end);

/// Never fails: a line that cannot be read comes back damaged, as the PGN that it stands for.
[[nodiscard]] Game readPuzzleLine(const Record& record, const Origin& origin);

} // namespace kifolio::pgn
