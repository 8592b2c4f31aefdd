#pragma once

#include "core/rules/position.h"

#include <initializer_list>

// The small forms of PGN that the splitter and the parser must agree on. Each function looks at the start of its
// text, which may be UTF-8 or undecoded Windows-1252.
namespace kifolio::pgn {

/// A line that the writer puts after a damaged game that has no clear end. It ends even an open comment.
constexpr std::string_view endMark = "%end-of-game";

/// Whether the last word of the text is a result.
[[nodiscard]] bool endsInResult(std::string_view text);

/// The length of the first of the choices that the text starts with, or 0.
constexpr std::size_t prefixLength(std::string_view text, std::initializer_list<std::string_view> choices)
{
    for (const std::string_view choice : choices) {
        if (!text.empty() && text.front() == choice.front() && text.starts_with(choice))
            return choice.size();
    }
    return 0;
}

[[nodiscard]] std::size_t wideBlankLength(std::string_view text);

/// The length of a space, a control byte, a byte-order mark or another invisible character; 0 for a line end.
inline std::size_t blankLength(std::string_view text)
{
    if (text.empty())
        return 0;
    const auto byte = static_cast<unsigned char>(text.front());
    if (byte <= ' ')
        return byte == '\n' || byte == '\r' ? 0 : 1;
    return byte < 0x7F ? 0 : wideBlankLength(text);
}

/// Stays on the line.
inline std::string_view skipBlanks(std::string_view text)
{
    while (const std::size_t length = blankLength(text))
        text.remove_prefix(length);
    return text;
}

[[nodiscard]] std::string_view skipBlanksAndLineEnds(std::string_view text);

struct WrittenResult {
    GameResult result = GameResult::Unknown;
    std::size_t length = 0;
};

[[nodiscard]] std::optional<WrittenResult> resultAt(std::string_view text);

/// The length of a run of dots and ellipses.
[[nodiscard]] std::size_t dotsLength(std::string_view text);
[[nodiscard]] std::size_t figurineLength(std::string_view text);

/// Whether a later line of the comment looks like the start or the end of a game.
[[nodiscard]] bool crossesGames(std::string_view comment);

// These judge by shape alone, to tell moves from titles where no position is at hand.

/// A move, a move number, a comment, a variation, a glyph or a result.
[[nodiscard]] bool startsMovetext(std::string_view text);
/// "1." and a move, with any comments before either.
[[nodiscard]] bool startsNumberedGame(std::string_view text);
/// A move that can open a game of chess, with any comments before it and no prose after it.
[[nodiscard]] bool startsUnnumberedGame(std::string_view text);
/// Whether numbered moves stand anywhere in the text, outside comments and "%" lines.
[[nodiscard]] bool containsMoves(std::string_view text);

/// Text from between games without its "%" escapes, invisible bytes and outer white space. Takes UTF-8.
[[nodiscard]] std::string strayText(std::string_view text);

} // namespace kifolio::pgn
