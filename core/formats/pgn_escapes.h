#pragma once

#include <string>
#include <string_view>

// How a brace comment says what PGN has no way to say, or only a way at which other programs stop reading.
namespace kifolio::pgn {

/// Starts a comment that belongs before the next move, where it would be taken for the last one's.
constexpr std::string_view beforeMoveMark = "[%before]";
/// With a number and "]", it is a whole comment that stands for a glyph before the first move.
constexpr std::string_view glyphMark = "[%nag ";

/// Writes "}", and a "[" or "%" that would seem to start a game or end one, as a character reference: "&#125;".
[[nodiscard]] std::string escapedComment(std::string_view text);
/// Reads those references and no others.
[[nodiscard]] std::string unescapedComment(std::string text);

} // namespace kifolio::pgn
