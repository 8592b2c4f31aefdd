#include "core/formats/pgn_tags.h"

#include "core/base/ascii.h"
#include "core/base/byte_masks.h"
#include "core/formats/pgn_syntax.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"

#include <bit>

namespace kifolio::pgn {
namespace {

std::size_t quoteLength(std::string_view text)
{
    return text.starts_with('"') ? 1 : prefixLength(text, {"“", "”", "„", "\x93", "\x94", "\x84"});
}

struct TagOpening {
    std::string_view name;
    std::string_view rest; ///< From the opening quote, if there is one.
};

std::optional<TagOpening> tagOpening(std::string_view text)
{
    if (!text.starts_with('['))
        return std::nullopt;
    text = skipBlanks(text.substr(1));
    std::size_t size = 0;
    for (; size < text.size(); ++size) {
        const char c = text[size];
        if (!isLetter(c) && !isDigit(c) && c != '_' && (size == 0 || (c != '-' && c != '+' && c != '.' && c != ':')))
            break;
    }
    if (size == 0)
        return std::nullopt;
    return TagOpening{text.substr(0, size), skipBlanks(text.substr(size))};
}

struct TagValue {
    std::string_view value;
    std::string_view rest; ///< After the tag.
};

/// The value that ends at `at`, if a quote and a bracket stand there.
std::optional<TagValue> valueClosedAt(std::string_view text, std::size_t at)
{
    const std::size_t quote = quoteLength(text.substr(at));
    const std::string_view rest = skipBlanks(text.substr(at + quote));
    if (quote == 0 || !rest.starts_with(']'))
        return std::nullopt;
    return TagValue{text.substr(0, at), rest.substr(1)};
}

std::optional<TagValue> standardValue(std::string_view text)
{
    for (std::size_t at = 0; at < text.size() && !isLineEnd(text[at]); ++at) {
        if (text[at] == '"')
            return valueClosedAt(text, at);
        if (text[at] == '\\' && at + 1 < text.size() && !isLineEnd(text[at + 1]))
            ++at;
    }
    return std::nullopt;
}

/// Quotes and backslashes were not escaped: the best end is one that the line's end or another tag follows.
std::optional<TagValue> carelessValue(std::string_view text)
{
    std::optional<TagValue> first;
    // By whole characters: the last byte of "Ä" in UTF-8 is a curly quote in Windows-1252.
    for (std::size_t at = 0; at < text.size() && !isLineEnd(text[at]);
         at += std::max<std::size_t>(utf8Length(text.substr(at)), 1)) {
        if (first && startsTag(text.substr(at)))
            break;
        const auto closed = valueClosedAt(text, at);
        if (!closed)
            continue;
        const std::string_view next = skipBlanks(closed->rest);
        if (next.empty() || isLineEnd(next.front()) || startsTag(next))
            return closed;
        first = first ? first : closed;
    }
    return first;
}

/// The tag lacks its quote or its bracket, or a mail program has wrapped it.
TagValue unclosedValue(std::string_view text)
{
    const std::string_view line = firstLine(text);
    const std::string_view next = firstLine(afterFirstLine(text));
    if (trimmed(next).ends_with("\"]") && next.find('[') == std::string_view::npos)
        return {{text.begin(), next.begin() + next.rfind('"')}, {next.end(), text.end()}};
    std::string_view value = trimmed(line);
    if (value.ends_with(']') || value.ends_with('"'))
        value.remove_suffix(1);
    return {value, text.substr(line.size())};
}

std::optional<TagValue> tagValue(std::string_view text, bool mayLackQuotes)
{
    if (const std::size_t quote = quoteLength(text)) {
        text.remove_prefix(quote);
        if (const auto value = standardValue(text))
            return value;
        const auto value = carelessValue(text);
        return value ? *value : unclosedValue(text);
    }
    const std::string_view line = trimmed(firstLine(text));
    if (!mayLackQuotes || !line.ends_with(']') || line.find('[') != std::string_view::npos)
        return std::nullopt;
    return TagValue{trimmed(line.substr(0, line.size() - 1)), {line.end(), text.end()}};
}

bool isAside(std::string_view line)
{
    if (line.empty() || line.starts_with(endMark) || line.find("[Event") != std::string_view::npos)
        return false;
    const bool isComment = line.starts_with(';') || (line.starts_with('{') && line.find('}') == line.size() - 1);
    return isComment || !startsMovetext(line);
}

/// Whether a few lines that are not movetext lead straight to another tag.
bool leadsToTag(std::string_view text)
{
    constexpr int mostLines = 8;
    for (int lines = 0; lines < mostLines && isAside(trimmed(firstLine(text))); ++lines) {
        text = skipBlanks(afterFirstLine(text));
        if (startsTag(text))
            return true;
    }
    return false;
}

[[gnu::noinline]] std::optional<HeaderItem> anyHeaderItem(std::string_view text)
{
    int lineEnds = 0;
    std::string_view rest = skipBlanks(text);
    for (; lineEndLength(rest) > 0; ++lineEnds)
        rest = skipBlanks(rest.substr(lineEndLength(rest)));
    const bool followsEmptyLine = lineEnds > 1;
    if (const auto opening = tagOpening(rest)) {
        if (const auto value = tagValue(opening->rest, lineEnds == 1))
            return HeaderItem{opening->name, value->value, text.size() - value->rest.size(), followsEmptyLine};
    }
    // A number starts a note only beside a tag: on a line of its own it may number a move of any game.
    if (rest.empty() || (lineEnds > 0 && isDigit(rest.front())) || !leadsToTag(rest))
        return std::nullopt;
    const std::string_view line = trimmed(firstLine(rest));
    return HeaderItem{{}, line, text.size() - rest.size() + line.size(), followsEmptyLine};
}

} // namespace

bool startsTag(std::string_view text)
{
    const auto opening = tagOpening(text);
    return opening && quoteLength(opening->rest) > 0;
}

std::optional<HeaderItem> nextHeaderItem(std::string_view text)
{
    text = {text.data(), std::min(text.size(), lookahead)};
    // A short cut for a tag in standard form without escapes, right here or on the very next line.
    const std::size_t bracket = text.size() < 2 ? 0 : text[0] == '\n' ? 1 : text[0] == '\r' && text[1] == '\n' ? 2 : 0;
    if (text.size() <= bracket + vectorBytes || text[bracket] != '[')
        return anyHeaderItem(text);
    const std::size_t name = bracket + 1;
    const std::size_t value = name + std::countr_one(maskOf(lettersIn(loadBytes(&text[name])))) + 2;
    if (value == name + 2 || value > text.size() || text[value - 2] != ' ' || text[value - 1] != '"')
        return anyHeaderItem(text);
    for (std::size_t at = value; at + vectorBytes < text.size(); at += vectorBytes) {
        const ByteVector bytes = loadBytes(&text[at]);
        if (const std::uint64_t stops = maskOf((bytes == '"') | (bytes == '\\') | (bytes < ' '))) {
            at += std::countr_zero(stops);
            if (text[at] != '"' || text[at + 1] != ']')
                break;
            return HeaderItem{{&text[name], value - 2 - name}, {&text[value], at - value}, at + 2, false, true};
        }
    }
    return anyHeaderItem(text);
}

std::string unescaped(std::string_view value)
{
    if (std::ranges::none_of(value, [](char c) { return c == '\\' || isLineEnd(c); }))
        return std::string(value);
    std::string result;
    while (!value.empty()) {
        if (value.starts_with("\\\"") || value.starts_with("\\\\"))
            value.remove_prefix(1);
        result.push_back(isLineEnd(value.front()) ? ' ' : value.front());
        value.remove_prefix(std::max<std::size_t>(lineEndLength(value), 1));
    }
    return result;
}

} // namespace kifolio::pgn
