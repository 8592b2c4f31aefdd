#include "core/formats/pgn_splitter.h"

#include "core/base/ascii.h"
#include "core/base/byte_masks.h"
#include "core/formats/pgn_syntax.h"
#include "core/formats/pgn_tags.h"
#include "core/text/lines.h"

#include <array>
#include <bit>

namespace kifolio::pgn {
namespace {

/// The bytes of movetext that can bear on where a game ends. The last ones are found in every spelling of a result.
constexpr auto splitterStops = [] {
    std::array<bool, 256> stops{};
    for (const char c : std::string_view("\n\r{;()[*-:/\xE2\x96\x97"))
        stops[static_cast<unsigned char>(c)] = true;
    return stops;
}();

/// Passes over numbers and moves, and over the line ends between them. It may stop early, but never late.
std::size_t afterPlainMoves(std::string_view text, std::size_t at)
{
    for (; at + vectorBytes < text.size(); at += vectorBytes) {
        const ByteVector before = loadBytes(&text[at - 1]);
        const ByteVector bytes = loadBytes(&text[at]);
        const ByteVector after = loadBytes(&text[at + 1]);
        const ByteTests isPlain = lettersIn(bytes) | digitsIn(bytes) | (bytes == ' ') | (bytes == '.') |
                                  (bytes == '+') | (bytes == '=') | ((bytes == '-') & (before == 'O')) |
                                  ((bytes == '\r') & (after == '\n')) |
                                  ((bytes == '\n') & (lettersIn(after) | digitsIn(after)));
        if (const std::uint64_t others = maskOf(~isPlain))
            return at + std::countr_zero(others);
    }
    return at;
}

/// Whether a comment that has run into what looks like the next game is only quoting it.
bool closesSoon(std::string_view text)
{
    constexpr std::size_t soon = 2048;
    text = text.substr(0, soon);
    text = text.substr(0, text.find(endMark));
    const std::size_t brace = text.find_first_of("{}");
    if (brace == std::string_view::npos || text[brace] != '}')
        return false;
    // A brace beyond yet another game's tags is that game's own slip.
    bool isPastResult = false;
    for (text = text.substr(0, brace); !text.empty(); text = skipBlanks(afterFirstLine(text))) {
        if (isPastResult && startsTag(text))
            return false;
        isPastResult = isPastResult || endsInResult(firstLine(text));
    }
    return true;
}

/// Whether the lines from here to the next game hold no movetext.
bool isTitle(std::string_view text)
{
    for (bool isFirst = true; !text.empty(); text = skipBlanks(afterFirstLine(text)), isFirst = false) {
        if (!isFirst && (startsTag(text) || startsNumberedGame(text)))
            return true;
        if (startsMovetext(text) || text.starts_with(endMark) || containsMoves(firstLine(text)))
            return false;
    }
    return true;
}

struct GameEnd {
    std::size_t at = 0;
    bool hasResult = false;
};

/// Finds the borders of games in one buffer. Each decision looks no further than `lookahead` past furthest().
class BorderFinder {
public:
    explicit BorderFinder(std::string_view text) : text_(text) {}

    [[nodiscard]] std::size_t furthest() const { return furthest_; }

    /// The size of the text if no game starts.
    std::size_t gameStart(std::size_t at)
    {
        for (bool startsParagraph = true; (at = afterBlanks(at)) < text_.size();) {
            const std::string_view ahead = window(at);
            if (const std::size_t length = lineEndLength(ahead)) {
                at = afterBlanks(at + length);
                startsParagraph = startsParagraph || lineEndLength(text_.substr(at)) > 0;
                continue;
            }
            if (startsTag(ahead) || startsNumberedGame(ahead) || (startsParagraph && startsUnnumberedGame(ahead)))
                break;
            startsParagraph = false;
            at = strayLineEnd(at);
        }
        window(at);
        return at;
    }

    GameEnd gameEnd(std::size_t start)
    {
        unsigned roster = 0;
        std::size_t at = start;
        std::size_t afterTag = start;
        std::optional<std::size_t> beforeEmptyLine;
        while (const auto item = nextHeaderItem(window(at))) {
            if (at == start && item->name.empty())
                break;
            if (item->followsEmptyLine)
                beforeEmptyLine = afterTag;
            const unsigned bit = rosterBit(item->name);
            if ((roster & bit) != 0)
                return {beforeEmptyLine.value_or(afterTag)};
            roster |= bit;
            at += item->end;
            afterTag = item->name.empty() ? afterTag : at;
        }
        return movetextEnd(at, at > start);
    }

    /// The end of the stray text that touches a game's end: it stops at an empty line.
    [[nodiscard]] std::size_t touchingEnd(std::size_t at, std::size_t limit) const
    {
        while ((at += firstLine(text_.substr(at, limit - at)).size()) < limit) {
            const std::size_t next = afterBlanks(at + lineEndLength(text_.substr(at)));
            if (next >= limit || isLineEnd(text_[next]))
                break;
            at = next;
        }
        return at;
    }

private:
    struct Movetext {
        std::size_t end = 0; ///< Of the last thing known to belong to the game.
        bool hasTags = false;
        int depth = 0;
        bool hasMoves = false;
        std::optional<std::size_t> resultEnd; ///< Of the last result inside a variation.
    };

    struct CommentEnd {
        std::size_t at = 0;
        bool isClosed = false;
    };

    std::string_view window(std::size_t at)
    {
        furthest_ = std::max(furthest_, at);
        return text_.substr(at, lookahead);
    }

    [[nodiscard]] std::size_t afterBlanks(std::size_t at) const
    {
        return text_.size() - skipBlanks(text_.substr(at)).size();
    }

    [[nodiscard]] std::size_t lineEnd(std::size_t at) const { return at + firstLine(text_.substr(at)).size(); }

    [[nodiscard]] std::size_t beforeSpaces(std::size_t at) const
    {
        while (at > 0 && static_cast<unsigned char>(text_[at - 1]) <= ' ')
            --at;
        return at;
    }

    /// Stray text stops short of its line's end at an Event tag: files get joined without a line end.
    std::size_t strayLineEnd(std::size_t at)
    {
        if (text_[at] == '%')
            return lineEnd(at);
        if (text_[at] == '{') {
            const std::string_view ahead = window(at);
            const std::size_t close = ahead.find_first_of("{}", 1);
            if (close != std::string_view::npos && ahead[close] == '}') {
                if (const CommentEnd end = commentEnd(at); end.isClosed)
                    return end.at;
            }
        }
        for (++at; at < text_.size() && !isLineEnd(text_[at]); ++at) {
            if (text_[at] == '[' && window(at).starts_with("[Event \""))
                break;
        }
        return at;
    }

    /// An unclosed comment ends before the empty and "%" lines that lead to the next game.
    CommentEnd commentEnd(std::size_t at)
    {
        std::size_t end = at;
        for (bool isContent = true;;) {
            while (at < text_.size() && text_[at] != '}' && !isLineEnd(text_[at]))
                ++at;
            if (at < text_.size() && text_[at] == '}')
                return {at + 1, true};
            end = isContent ? at : end;
            at = afterBlanks(at + lineEndLength(text_.substr(at)));
            const std::string_view ahead = window(at);
            const bool looksLikeAGame =
                startsTag(ahead) || (!isContent && startsNumberedGame(ahead) && endsInResult(text_.substr(0, end)));
            if (ahead.empty() || ahead.starts_with(endMark) || (looksLikeAGame && !closesSoon(ahead)))
                return {beforeSpaces(end), false};
            isContent = !isLineEnd(ahead.front()) && ahead.front() != '%';
        }
    }

    /// The end of the result that has the byte at `at` in it.
    std::optional<std::size_t> resultAround(std::size_t at, std::size_t first)
    {
        constexpr std::size_t longestScore = 4;
        if (text_[at] == '-' && at > 0 && isLetter(text_[at - 1]))
            return std::nullopt;
        for (std::size_t start = std::max(first + longestScore, at) - longestScore; start <= at; ++start) {
            const char before = start == first ? ' ' : text_[start - 1];
            if (isLetter(before) || isDigit(before) || before == '-' || before == '/' || before == '*' ||
                before == '$' || isLetter(text_[start]) || text_[start] == ' ')
                continue;
            if (const auto result = resultAt(window(start)); result && start + result->length > at)
                return start + result->length;
        }
        return std::nullopt;
    }

    std::size_t afterClosingComments(std::size_t end)
    {
        while (true) {
            std::size_t at = afterBlanks(end);
            const std::size_t lineBreak = lineEndLength(window(at));
            at = afterBlanks(at + lineBreak);
            const std::string_view ahead = window(at);
            if (!ahead.starts_with('{') || (lineBreak > 0 && startsNumberedGame(ahead)))
                return end;
            const CommentEnd comment = commentEnd(at);
            if (!comment.isClosed)
                return end;
            end = comment.at;
        }
    }

    /// Moves from a line end to the next line with content; nothing if the game does not go on there.
    std::optional<std::size_t> nextLine(std::size_t at, const Movetext& movetext)
    {
        bool followsEmptyLine = false;
        while (true) {
            at = afterBlanks(at + lineEndLength(text_.substr(at)));
            const std::string_view ahead = window(at);
            if (ahead.empty() || ahead.starts_with(endMark))
                return std::nullopt;
            if (ahead.front() == '%')
                at = lineEnd(at);
            else if (isLineEnd(ahead.front()))
                followsEmptyLine = true;
            else
                break;
        }
        // A list of openings has a game to a line.
        if (!movetext.hasTags && movetext.hasMoves && movetext.depth == 0 && text_.substr(at).starts_with('1') &&
            startsNumberedGame(window(at)))
            return std::nullopt;
        if (!followsEmptyLine || (movetext.depth > 0 && movetext.resultEnd != movetext.end))
            return at;
        const std::string_view ahead = window(at);
        return (movetext.hasMoves && startsNumberedGame(ahead)) || isTitle(ahead) ? std::nullopt : std::optional(at);
    }

    /// Passes over the bytes that cannot end a game.
    std::size_t nextStop(std::size_t from, Movetext& movetext) const
    {
        // Without tags, a game may end at any line.
        std::size_t at = movetext.hasTags ? afterPlainMoves(text_, from) : from;
        while (at < text_.size() && !splitterStops[static_cast<unsigned char>(text_[at])])
            ++at;
        movetext.hasMoves = movetext.hasMoves || std::ranges::any_of(text_.substr(from, at - from), isLower);
        if (const std::size_t end = beforeSpaces(at); end > from)
            movetext.end = end;
        return at;
    }

    GameEnd movetextEnd(const std::size_t first, bool hasTags)
    {
        Movetext movetext{.end = first, .hasTags = hasTags};
        std::size_t at = first;
        while ((at = nextStop(at, movetext)) < text_.size()) {
            const char c = text_[at];
            if (isLineEnd(c)) {
                const auto next = nextLine(at, movetext);
                if (!next)
                    return {movetext.end};
                at = *next;
                continue;
            }
            if (c == '{') {
                const CommentEnd comment = commentEnd(at);
                if (!comment.isClosed)
                    return {comment.at};
                at = comment.at;
            } else if (c == ';') {
                at = lineEnd(at);
            } else if (c == '[' && startsTag(window(at))) {
                return {movetext.end};
            } else if (c == '(' || c == ')') {
                movetext.depth = std::max(movetext.depth + (c == '(' ? 1 : -1), 0);
                ++at;
            } else if (const auto result = resultAround(at, first)) {
                if (movetext.depth == 0)
                    return {afterClosingComments(*result), true};
                movetext.resultEnd = at = *result;
            } else {
                ++at;
            }
            movetext.end = at;
        }
        window(at);
        return {movetext.end};
    }

    std::string_view text_;
    std::size_t furthest_ = 0;
};

std::string_view unlessBlank(std::string_view text)
{
    return skipBlanksAndLineEnds(text).empty() ? std::string_view{} : text;
}

} // namespace

Split splitRecords(std::string_view text, StreamPlace place, TextEnd end)
{
    Split split{.rest = place, .nextGame = place};
    BorderFinder finder(text);
    std::size_t taken = 0;
    std::size_t start = finder.gameStart(0);
    split.hasLooseText = start == text.size() && !unlessBlank(text).empty();
    while (start < text.size()) {
        const std::string_view before = text.substr(taken, start - taken);
        split.nextGame = {place.offset + start, split.rest.line + countLineEnds(before)};
        const GameEnd game = finder.gameEnd(start);
        const std::size_t stop = std::max(game.at, start + 1);
        const std::size_t next = finder.gameStart(stop);
        if (end == TextEnd::MoreFollows && finder.furthest() + lookahead > text.size())
            break;
        if (end == TextEnd::Broken && next == text.size() && !game.hasResult)
            break;
        taken = next == text.size() ? next : finder.touchingEnd(stop, next);
        split.records.push_back({text.substr(start, stop - start), unlessBlank(before),
                                 unlessBlank(text.substr(stop, taken - stop)), split.nextGame.offset,
                                 split.nextGame.line});
        split.rest = {place.offset + taken, split.nextGame.line + countLineEnds(text.substr(start, taken - start))};
        split.nextGame = split.rest;
        start = next;
    }
    return split;
}

bool endsByItself(std::string_view game)
{
    const GameEnd end = BorderFinder(game).gameEnd(0);
    return end.hasResult && end.at == game.size();
}

} // namespace kifolio::pgn
