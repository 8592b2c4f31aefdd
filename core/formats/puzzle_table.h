#pragma once

#include "core/formats/split.h"

// The CSV of Lichess's puzzles, also as a spreadsheet saves it: with another separator, quotes, titles, or its columns
// in another order.
namespace kifolio::pgn {

/// The row that names the columns; empty if the text has none.
[[nodiscard]] std::string_view puzzleHeadingIn(std::string_view head);
/// Whether the text has that row, or opens with a puzzle in Lichess's own order.
[[nodiscard]] bool isPuzzleTable(std::string_view head);

/// A record for each row with a position. Other rows with words, such as titles, are the stray text around them.
[[nodiscard]] Split splitPuzzleRows(std::string_view text, StreamPlace place, TextEnd end, std::string_view heading);

/// The game that a row stands for. Its first move is the opponent's, after which the puzzle starts.
[[nodiscard]] std::string pgnOfPuzzleRow(std::string_view row, std::string_view heading);

} // namespace kifolio::pgn
