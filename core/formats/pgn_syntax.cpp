#include "core/formats/pgn_syntax.h"

#include "core/base/ascii.h"
#include "core/formats/pgn_tags.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"

namespace kifolio::pgn {
namespace {

std::size_t halfLength(std::string_view text)
{
    return prefixLength(text, {"1/2", "½", "\xBD", "0.5", "0,5"});
}

/// With a space on either side, if there is one.
std::size_t scoreSeparatorLength(std::string_view text)
{
    const std::size_t before = text.starts_with(' ') ? 1 : 0;
    const std::size_t dash = prefixLength(text.substr(before), {"-", ":", "–", "—", "‑", "‐", "−", "\x96", "\x97"});
    return dash == 0 ? 0 : before + dash + (text.substr(before + dash).starts_with(' ') ? 1 : 0);
}

std::optional<WrittenResult> scoreAt(std::string_view text)
{
    if (text.starts_with('*'))
        return WrittenResult{GameResult::Unknown, 1};
    if (const std::size_t half = halfLength(text)) {
        const std::size_t dash = scoreSeparatorLength(text.substr(half));
        if (const std::size_t other = dash == 0 ? 0 : halfLength(text.substr(half + dash)))
            return WrittenResult{GameResult::Draw, half + dash + other};
        return text.starts_with("1/2") ? std::optional(WrittenResult{GameResult::Draw, half}) : std::nullopt;
    }
    if (!text.starts_with('0') && !text.starts_with('1'))
        return std::nullopt;
    const bool whiteWon = text.front() == '1';
    const std::size_t dash = scoreSeparatorLength(text.substr(1));
    if (dash == 0 || !text.substr(1 + dash).starts_with(whiteWon ? '0' : '1'))
        return std::nullopt;
    return WrittenResult{whiteWon ? GameResult::WhiteWon : GameResult::BlackWon, dash + 2};
}

bool startsSquare(std::string_view text)
{
    return text.size() >= 2 && text[0] >= 'a' && text[0] <= 'h' && text[1] >= '1' && text[1] <= '8';
}

bool startsMove(std::string_view text)
{
    if (prefixLength(text, {"O-O", "0-0", "o-o", "Z0"}) > 0 || (text.starts_with("--") && !text.starts_with("---")))
        return true;
    text.remove_prefix(!text.empty() && isUpper(text.front()) ? 1 : figurineLength(text));
    for (int skipped = 0; skipped < 3 && !text.empty() && !startsSquare(text); ++skipped) {
        if (std::string_view("abcdefgh12345678x:@").find(text.front()) == std::string_view::npos)
            return false;
        text.remove_prefix(1);
    }
    return startsSquare(text) && (text.size() == 2 || !isDigit(text[2]));
}

std::string_view skipDigits(std::string_view text)
{
    return {std::ranges::find_if_not(text, isDigit), text.end()};
}

std::string_view skipComments(std::string_view text)
{
    while (true) {
        text = skipBlanksAndLineEnds(text);
        if (text.starts_with(';')) {
            text = afterFirstLine(text);
            continue;
        }
        const std::size_t close = text.starts_with('{') ? text.find('}') : std::string_view::npos;
        if (close == std::string_view::npos || crossesGames(text.substr(0, close)))
            return text;
        text.remove_prefix(close + 1);
    }
}

/// Whether the first move number in the line shows it to be from the middle of a game.
bool isNumberedLater(std::string_view line)
{
    for (const std::string_view word : words(line.substr(0, line.find('{')))) {
        const std::string_view rest = skipDigits(word);
        if (rest.size() < word.size() && rest.starts_with('.'))
            return toNumber(word.substr(0, word.size() - rest.size())).value_or(0) > 2;
    }
    return false;
}

} // namespace

std::size_t wideBlankLength(std::string_view text)
{
    // U+2000 to U+200F are spaces of many widths, joiners and direction marks.
    if (text.size() >= 3 && text.starts_with("\xE2\x80") && (static_cast<unsigned char>(text[2]) & 0xF0) == 0x80)
        return 3;
    return prefixLength(
        text, {"\uFEFF", "\u00A0", "\u00AD", "\u2028", "\u2029", "\u202F", "\u2060", "\u3000", "\xA0", "\x7F"});
}

std::string_view skipBlanksAndLineEnds(std::string_view text)
{
    while (!(text = skipBlanks(text)).empty() && isLineEnd(text.front()))
        text.remove_prefix(1);
    return text;
}

std::optional<WrittenResult> resultAt(std::string_view text)
{
    auto score = scoreAt(text);
    if (!score || score->length == text.size())
        return score;
    const char next = text[score->length];
    if (isLetter(next) || isDigit(next) || next == '-' || next == '*' || next == '/' || next == '@')
        return std::nullopt;
    score->length += next == '.' || next == ',' ? 1 : 0;
    return score;
}

std::size_t dotsLength(std::string_view text)
{
    std::size_t length = 0;
    while (const std::size_t dot = prefixLength(text.substr(length), {".", "…", "\x85"}))
        length += dot;
    return length;
}

std::size_t figurineLength(std::string_view text)
{
    const std::string_view first = text.substr(0, 3);
    return first.size() == 3 && first >= "♔" && first <= "♟" ? 3 : 0;
}

bool crossesGames(std::string_view comment)
{
    for (std::string_view rest = afterFirstLine(comment); !rest.empty(); rest = afterFirstLine(rest)) {
        const std::string_view line = skipBlanks(rest);
        if (startsTag(line) || line.starts_with(endMark))
            return true;
    }
    return false;
}

bool startsMovetext(std::string_view text)
{
    if (prefixLength(text, {"{", "(", ")", ";", "$"}) > 0 || resultAt(text) || startsMove(text))
        return true;
    const std::string_view rest = skipBlanks(skipDigits(text));
    return dotsLength(rest) > 0 || startsMove(rest);
}

bool startsNumberedGame(std::string_view text)
{
    text = skipComments(text);
    if (!text.starts_with('1') || skipDigits(text).size() + 1 != text.size())
        return false;
    text = skipBlanks(text.substr(1));
    return startsMove(skipComments(text.substr(text.starts_with('.') ? 1 : 0)));
}

bool startsUnnumberedGame(std::string_view text)
{
    text = skipComments(text);
    text.remove_prefix(std::max(prefixLength(text, {"N", "S", "C", "P"}), figurineLength(text)));
    if (startsSquare(text) && text[1] <= '2')
        text.remove_prefix(2 + prefixLength(text.substr(2), {"-", "–"}));
    if (!startsSquare(text) || (text[1] != '3' && text[1] != '4'))
        return false;
    text = skipBlanksAndLineEnds(text.substr(std::min(text.find_first_not_of("!?,", 2), text.size())));
    return text.empty() || (startsMovetext(text) && !isNumberedLater(firstLine(text)));
}

bool containsMoves(std::string_view text)
{
    int numberedMoves = 0;
    for (bool startsLine = true; !text.empty();) {
        const char c = text.front();
        if (startsLine && c == '%') {
            text = afterFirstLine(text);
            continue;
        }
        const bool endsNumber = isDigit(c) && text.substr(1).starts_with('.');
        text.remove_prefix(c == '{' ? std::min(text.find('}'), text.size()) : 1);
        if (endsNumber && startsMove(skipBlanks(text.substr(dotsLength(text)))))
            ++numberedMoves;
        startsLine = isLineEnd(c);
    }
    return numberedMoves >= 2;
}

std::string strayText(std::string_view text)
{
    std::string result;
    for (; !text.empty(); text = afterFirstLine(text)) {
        std::string_view line = firstLine(text);
        if (trimmed(line) == endMark)
            continue;
        line.remove_prefix(prefixLength(line, {"% ", "%"}));
        while (!line.empty()) {
            const std::size_t blank = blankLength(line);
            const std::size_t length = std::max<std::size_t>({blank, utf8Length(line), 1});
            result.append(blank > 0 ? " " : line.substr(0, length));
            line.remove_prefix(length);
        }
        while (result.ends_with(' '))
            result.pop_back();
        result.push_back('\n');
    }
    return std::string(trimmed(result));
}

bool endsInResult(std::string_view text)
{
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    const std::string_view word = text.substr(text.find_last_of(" \t\r\n") + 1);
    const auto result = word.empty() ? std::nullopt : resultAt(word);
    return result && result->length == word.size();
}

} // namespace kifolio::pgn
