#include "core/formats/sgf_scanner.h"

#include "core/base/ascii.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"

namespace kifolio::sgf {
namespace {

constexpr std::size_t notFound = std::string_view::npos;

std::string_view afterBlanks(std::string_view text)
{
    return {std::ranges::find_if_not(text, isBlank), text.end()};
}

/// The length of the property name that the text starts with, if a value follows it; else 0.
std::size_t nameLength(std::string_view text)
{
    const std::string_view name(text.begin(), std::ranges::find_if_not(text, isLetter));
    return afterBlanks(text.substr(name.size())).starts_with('[') ? name.size() : 0;
}

/// Whether nothing but parentheses and semicolons stands before the next property.
bool leadsToProperty(std::string_view text)
{
    const auto isStructure = [](char c) { return isBlank(c) || c == '(' || c == ')' || c == ';'; };
    text = {std::ranges::find_if_not(text, isStructure), text.end()};
    return text.empty() || (isUpper(text.front()) && nameLength(text) > 0);
}

/// A name that was cut off in the middle of a character leaves a lead byte before its closing bracket.
bool isCutCharacter(std::string_view text)
{
    return text.size() > 1 && text[1] == ']' && leadsToProperty(text.substr(2, lookahead));
}

constexpr std::size_t jsonEscapeSize = 6;

/// Fox leaves JSON's escapes for quotes and angle brackets in its text.
std::optional<char> jsonEscape(std::string_view text)
{
    if (text.size() < jsonEscapeSize || !text.starts_with("\\u00"))
        return std::nullopt;
    unsigned code = 0;
    const char* const end = text.data() + jsonEscapeSize;
    const bool isWhole = std::from_chars(end - 2, end, code, 16).ptr == end;
    return isWhole && code >= ' ' && code <= '~' ? std::optional(static_cast<char>(code)) : std::nullopt;
}

bool startsWithRoot(std::string_view text)
{
    if (!text.starts_with('('))
        return false;
    text = afterBlanks(text.substr(1, lookahead));
    if (!text.starts_with(';'))
        return false;
    text = afterBlanks(text.substr(1));
    return text.starts_with("GM[") || text.starts_with("FF[") || text.starts_with("CA[");
}

} // namespace

Token Scanner::next()
{
    using enum Token::Kind;
    std::size_t start = at_;
    while (start < text_.size() && isBlank(text_[start]))
        ++start;
    if (isOver_ || start == text_.size())
        return {};
    switch (text_[start]) {
    case ';': return take(Node, start, start + 1);
    case '(':
        if (hasMoves_ && last_ != Close && startsNextGame(start))
            return {};
        ++depth_;
        return take(Open, start, start + 1);
    case ')':
        depth_ -= depth_ > 0 ? 1 : 0;
        isOver_ = depth_ == 0;
        return take(Close, start, start + 1);
    case '[': {
        if (const auto move = last_ == Name && isInMove_ ? moveValue(start) : std::nullopt)
            return *move;
        const bool hasName = last_ == Name || last_ == Value;
        const Token token = value(start);
        return hasName ? token : take(Stray, start, at_);
    }
    default: break;
    }
    const std::size_t length = nameLength(text_.substr(start));
    isInMove_ = length == 1 && (text_[start] == 'B' || text_[start] == 'W');
    hasMoves_ = hasMoves_ || isInMove_;
    return length > 0 ? take(Name, start, start + length) : stray(start);
}

Token Scanner::take(Token::Kind kind, std::size_t start, std::size_t end)
{
    at_ = end;
    last_ = kind;
    return {kind, {text_.data() + start, end - start}};
}

Token Scanner::value(std::size_t open)
{
    bool hasBareBracket = false;
    std::size_t nested = 0;
    std::size_t at = open + 1;
    for (bool isEscaped = false; at < text_.size();) {
        const char c = text_[at];
        if (c == ']' && !isEscaped) {
            if (!goesOnAfter(at, nested > 0))
                break;
            hasBareBracket = true;
        } else if (c == '(' && startsNextGame(at) && text_[text_.find(']', at) - 1] != '\\') {
            isOver_ = true;
            break;
        }
        nested += c == '[' && !isEscaped ? 1 : c == ']' && nested > 0 ? -1 : 0;
        isEscaped = !isEscaped && c == '\\';
        const bool isSingle = trails_ == TrailBytes::None ||
                              (trails_ != TrailBytes::Iso2022 && !isAscii(c) && isCutCharacter(text_.substr(at)));
        at += isSingle ? 1 : characterLength(text_.substr(at), trails_);
    }
    Token token = take(Token::Kind::Value, open + 1, at);
    token.hasBareBracket = hasBareBracket;
    token.isUnclosed = isOver_ || at == text_.size();
    at_ += token.isUnclosed ? 0 : 1;
    return token;
}

std::optional<Token> Scanner::moveValue(std::size_t open)
{
    std::string_view rest = text_.substr(open + 1);
    const std::size_t size = rest.size() > 2 && isLetter(rest[0]) && isLetter(rest[1]) ? 2 : 0;
    rest.remove_prefix(size);
    if (!rest.starts_with(']') && !rest.starts_with(";B[") && !rest.starts_with(";W["))
        return std::nullopt;
    Token token = take(Token::Kind::Value, open + 1, open + 1 + size);
    token.lacksBracket = rest.front() != ']';
    at_ += token.lacksBracket ? 0 : 1;
    return token;
}

Token Scanner::stray(std::size_t start)
{
    std::size_t end = start;
    for (std::size_t at = start; at < text_.size();) {
        const std::string_view rest = text_.substr(at);
        if (std::string_view("();[").find(rest.front()) != notFound || nameLength(rest) > 0)
            break;
        const auto letters = static_cast<std::size_t>(std::ranges::find_if_not(rest, isLetter) - rest.begin());
        at += letters > 0 ? letters : characterLength(rest, trails_);
        end = isBlank(rest.front()) ? end : at;
    }
    return take(Token::Kind::Stray, start, end);
}

/// A bracket is part of the value if prose follows it, up to another bracket that closes no property of its own.
bool Scanner::goesOnAfter(std::size_t bracket, bool isNested) const
{
    const std::string_view rest = afterBlanks(text_.substr(bracket + 1, lookahead));
    if (rest.empty() || rest.front() == '[')
        return false;
    const bool isStructure = rest.front() == ';' || rest.front() == '(' || rest.front() == ')';
    if (isNested ? leadsToProperty(rest) : isStructure || nameLength(rest) > 0)
        return false;
    const std::size_t close = rest.find(']');
    if (close == notFound)
        return false;
    const std::string_view stretch = rest.substr(0, close);
    for (std::size_t at = 0; at < stretch.size(); ++at) {
        const bool opensNode = stretch[at] == ';' && nameLength(afterBlanks(stretch.substr(at + 1))) > 0;
        const char before = at > 0 && stretch[at] == '[' ? stretch[at - 1] : ' ';
        if (opensNode || (isNested ? isUpper(before) : isLetter(before)))
            return false;
    }
    return true;
}

bool Scanner::startsNextGame(std::size_t open) const
{
    return open > 0 && isLineEnd(text_[open - 1]) && startsWithRoot(text_.substr(open)) &&
           text_.substr(open, lookahead).find(']') != notFound;
}

std::size_t findGame(std::string_view text, std::size_t from)
{
    for (; (from = text.find('(', from)) != notFound; ++from) {
        std::string_view rest = afterBlanks(text.substr(from + 1, lookahead));
        const bool hasNode = rest.starts_with(';');
        rest = afterBlanks(rest.substr(hasNode ? 1 : 0));
        const std::size_t name = nameLength(rest);
        if (hasNode ? name > 0 || rest.starts_with(';') || rest.starts_with('(') || rest.starts_with(')')
                    : name > 0 && isUpper(rest.front()) && rest[name] == '[')
            return from;
    }
    return notFound;
}

std::string_view declaredCharset(std::string_view game)
{
    std::string_view declared;
    for (std::size_t at = 0; declared.empty() && (at = game.find("CA[", at)) != notFound; at += 3) {
        if (at > 0 && !isLetter(game[at - 1]))
            declared = game.substr(at + 3, 40);
    }
    return declared.substr(0, declared.find(']'));
}

std::string charsetOf(std::string_view game, const std::string& chosen)
{
    return isPlainAscii(game) ? std::string(utf8Charset) : chooseCharset(game, declaredCharset(game), chosen);
}

std::string decodeGame(std::string_view game, const std::string& charset)
{
    std::string text;
    std::size_t start = 0;
    if (const TrailBytes trails = trailBytesOf(charset); trails != TrailBytes::None && trails != TrailBytes::Iso2022) {
        for (std::size_t at = 0; at < game.size();) {
            const std::size_t length = characterLength(game.substr(at), trails);
            if (length > 1 && isCutCharacter(game.substr(at))) {
                text += decodeCharset(game.substr(start, at + 1 - start), charset);
                start = at + 1;
            }
            at += length;
        }
    }
    return text.append(decodeCharset(game.substr(start), charset));
}

std::string unescaped(std::string_view value)
{
    if (std::ranges::none_of(value, [](char c) { return c == '\\' || c == '\r'; }))
        return std::string(value);
    std::string text;
    while (!value.empty()) {
        if (const std::optional<char> escaped = jsonEscape(value)) {
            text.push_back(*escaped);
            value.remove_prefix(jsonEscapeSize);
            continue;
        }
        const bool isEscaped = value.front() == '\\' && value.size() > 1;
        value.remove_prefix(isEscaped ? 1 : 0);
        const std::size_t lineEnd = lineEndLength(value);
        if (lineEnd == 0 || !isEscaped)
            text.push_back(lineEnd > 0 ? '\n' : value.front());
        value.remove_prefix(std::max<std::size_t>(lineEnd, 1));
    }
    return text;
}

} // namespace kifolio::sgf
