#include "core/query/parser.h"

#include "core/base/ascii.h"
#include "core/query/fields.h"
#include "core/query/terms.h"

namespace kifolio {
namespace {

constexpr int deepestQuery = 64;

struct QueryToken {
    enum class Kind : std::uint8_t { Term, Open, Close, And, Or, Not, End };
    Kind kind = Kind::End;
    std::size_t offset = 0;
    std::size_t end = 0;
    WrittenTerm term;
};

using TokenKind = QueryToken::Kind;
template <typename T>
using Parsed = tl::expected<T, QueryError>;

tl::unexpected<QueryError> mistake(const QueryToken& token, std::string message)
{
    return tl::unexpected(QueryError{std::move(message), token.offset, token.end - token.offset});
}

/// The size of the quotation mark that the text starts with. Pasted text has curly ones.
std::size_t quoteSize(std::string_view text)
{
    if (text.starts_with("“") || text.starts_with("”") || text.starts_with("„"))
        return 3;
    return text.starts_with('"') ? 1 : 0;
}

/// Reads a word or a quoted text, and moves token.end past it.
Parsed<std::string> readValue(std::string_view text, QueryToken& token)
{
    std::string value;
    std::size_t& at = token.end;
    const std::size_t opening = quoteSize(text.substr(at));
    if (opening == 0) {
        for (; at < text.size() && !isSpace(text[at]) && text[at] != '(' && text[at] != ')'; ++at)
            value += text[at];
        return value;
    }
    for (at += opening; at < text.size(); value += text[at++]) {
        if (text[at] == '\\' && at + 1 < text.size() && (text[at + 1] == '"' || text[at + 1] == '\\')) {
            ++at;
        } else if (quoteSize(text.substr(at)) == opening) {
            at += opening;
            return value;
        }
    }
    return mistake(token, "this quotation mark is never closed");
}

Parsed<QueryToken> readToken(std::string_view text, std::size_t offset)
{
    QueryToken token{TokenKind::Term, offset, offset};
    if (text[offset] == '(' || text[offset] == ')')
        return QueryToken{text[offset] == '(' ? TokenKind::Open : TokenKind::Close, offset, offset + 1};
    // Other searches say "not" so, and as a bare word it would quietly find nothing.
    if (const std::string_view rest = text.substr(offset + 1); text[offset] == '-' || text[offset] == '!') {
        if (const std::size_t colon = rest.find(':'); colon != rest.npos && findQueryField(rest.substr(0, colon))) {
            token.end = offset + 1;
            return mistake(token, "to leave games out, write \"not\" before the term");
        }
    }
    std::size_t nameEnd = offset;
    while (nameEnd < text.size() && isLetter(text[nameEnd]))
        ++nameEnd;
    if (nameEnd > offset && nameEnd < text.size() &&
        std::string_view(":=<>").find(text[nameEnd]) != std::string::npos) {
        const std::string_view name = text.substr(offset, nameEnd - offset);
        token.end = nameEnd;
        token.term.field = findQueryField(name);
        if (!token.term.field)
            return mistake(token, fmt::format("there is no field \"{}\"; did you mean {}:?", name, nearestField(name)));
        token.term.isWhole = text[token.end++] == '=';
        if (text[nameEnd] == '<' || text[nameEnd] == '>')
            return mistake(token, fmt::format("write a colon and a range, as in {}", token.term.field->example));
    }
    auto value = readValue(text, token);
    if (!value)
        return passOn(value);
    token.term.value = std::move(*value);
    const std::string word = lowered(text.substr(offset, token.end - offset));
    token.kind = word == "or"    ? TokenKind::Or
                 : word == "not" ? TokenKind::Not
                 : word == "and" ? TokenKind::And
                                 : token.kind;
    return token;
}

Parsed<std::vector<QueryToken>> tokenize(std::string_view text)
{
    std::vector<QueryToken> tokens;
    for (std::size_t at = 0; (at = text.find_first_not_of(" \t\n\v\f\r", at)) != std::string_view::npos;) {
        auto token = readToken(text, at);
        if (!token)
            return passOn(token);
        at = token->end;
        tokens.push_back(std::move(*token));
    }
    tokens.push_back({TokenKind::End, text.size(), text.size()});
    return tokens;
}

Query combined(Combination::Kind kind, std::vector<Query> parts)
{
    return parts.size() == 1 ? std::move(parts.front()) : Query{Combination{kind, std::move(parts)}};
}

class QueryParser {
public:
    explicit QueryParser(std::vector<QueryToken> tokens) : tokens_(std::move(tokens))
    {
        for (const QueryToken& token : tokens_)
            applyModifier(token.term, modifiers_);
    }

    Parsed<Query> parse()
    {
        if (next().kind == TokenKind::End)
            return Query{};
        auto query = alternatives(0);
        if (query && next().kind != TokenKind::End)
            return mistake(next(), "this bracket closes nothing");
        return query;
    }

private:
    [[nodiscard]] const QueryToken& next() const { return tokens_[at_]; }

    bool take(TokenKind kind)
    {
        const bool isThere = next().kind == kind;
        at_ += isThere ? 1 : 0;
        return isThere;
    }

    Parsed<Query> alternatives(int depth)
    {
        std::vector<Query> parts;
        do {
            auto part = conjunction(depth);
            if (!part)
                return part;
            parts.push_back(std::move(*part));
        } while (take(TokenKind::Or));
        return combined(Combination::Kind::Any, std::move(parts));
    }

    Parsed<Query> conjunction(int depth)
    {
        std::vector<Query> parts;
        do {
            auto part = operand(depth);
            if (!part)
                return part;
            parts.push_back(std::move(*part));
        } while (take(TokenKind::And) || next().kind == TokenKind::Term || next().kind == TokenKind::Open ||
                 next().kind == TokenKind::Not);
        return combined(Combination::Kind::All, std::move(parts));
    }

    Parsed<Query> operand(int depth)
    {
        const QueryToken& token = next();
        if (depth > deepestQuery)
            return mistake(token, fmt::format("a query may be nested {} deep at most", deepestQuery));
        if (take(TokenKind::Not)) {
            return operand(depth + 1).map([](Query part) {
                return Query{Combination{Combination::Kind::None, {std::move(part)}}};
            });
        }
        if (take(TokenKind::Open)) {
            auto inside = alternatives(depth + 1);
            if (inside && !take(TokenKind::Close))
                return mistake(token, "this bracket is never closed");
            return inside;
        }
        if (!take(TokenKind::Term)) {
            return token.kind == TokenKind::End ? mistake(tokens_[at_ - 1], "something to search for must follow this")
                                                : mistake(token, "something to search for must come before this");
        }
        auto term = parseTerm(token.term, modifiers_);
        if (!term)
            return mistake(token, term.error().message);
        return std::move(*term);
    }

    std::vector<QueryToken> tokens_;
    std::size_t at_ = 0;
    QueryModifiers modifiers_;
};

} // namespace

tl::expected<Query, QueryError> parseQuery(std::string_view text)
{
    auto tokens = tokenize(text);
    if (!tokens)
        return passOn(tokens);
    return QueryParser(std::move(*tokens)).parse();
}

std::vector<std::string> queryParts(std::string_view text)
{
    std::vector<std::string> parts;
    int depth = 0;
    std::size_t start = std::string_view::npos;
    for (const QueryToken& token : tokenize(text).value_or(std::vector<QueryToken>{})) {
        if (depth == 0 && token.kind == TokenKind::Or)
            return {fmt::format("({})", trimmed(text))};
        if (token.kind == TokenKind::And || token.kind == TokenKind::End)
            continue;
        start = std::min(start, token.offset);
        depth += token.kind == TokenKind::Open ? 1 : token.kind == TokenKind::Close ? -1 : 0;
        if (depth == 0 && token.kind != TokenKind::Not) {
            parts.emplace_back(text.substr(start, token.end - start));
            start = std::string_view::npos;
        }
    }
    return parts;
}

std::string describe(const QueryError& error, std::string_view text)
{
    const auto width = [](std::string_view part) {
        return static_cast<std::size_t>(std::ranges::count_if(part, [](char c) { return (c & 0xC0) != 0x80; }));
    };
    return fmt::format("{}\n  {}\n  {}{}", error.message, text, std::string(width(text.substr(0, error.offset)), ' '),
                       std::string(std::max<std::size_t>(1, width(text.substr(error.offset, error.length))), '^'));
}

} // namespace kifolio
