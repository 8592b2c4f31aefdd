#pragma once

#include "core/text/charset.h"

#include <optional>

namespace kifolio::sgf {

struct Token {
    enum class Kind : std::uint8_t { Open, Close, Node, Name, Value, Stray, End };
    Kind kind = Kind::End;
    std::string_view text;       ///< A value's is without its brackets, and still escaped.
    bool hasBareBracket = false; ///< The value holds a "]" that should have been escaped.
    bool lacksBracket = false;   ///< A move runs straight into the next one.
    bool isUnclosed = false;     ///< The value runs into the end of the text, or into the next game.
};

/// How far past a token the scanner may look.
constexpr std::size_t lookahead = 4096;

/// Cuts one game, from its opening parenthesis, into tokens. It gives End once the game is closed, the text is over,
/// or the next game begins inside one that was cut short.
class Scanner {
public:
    explicit Scanner(std::string_view text, TrailBytes trails = TrailBytes::None) : text_(text), trails_(trails) {}

    Token next();
    /// Just past the last token.
    [[nodiscard]] std::size_t offset() const { return at_; }
    /// How many parentheses are open.
    [[nodiscard]] std::size_t depth() const { return depth_; }

private:
    Token take(Token::Kind kind, std::size_t start, std::size_t end);
    Token value(std::size_t open);
    std::optional<Token> moveValue(std::size_t open);
    Token stray(std::size_t start);
    [[nodiscard]] bool goesOnAfter(std::size_t bracket, bool isNested) const;
    [[nodiscard]] bool startsNextGame(std::size_t open) const;

    std::string_view text_;
    TrailBytes trails_;
    std::size_t at_ = 0;
    std::size_t depth_ = 0;
    Token::Kind last_ = Token::Kind::End;
    bool isOver_ = false;
    bool hasMoves_ = false;
    bool isInMove_ = false; ///< The last name was B or W.
};

/// Where the first game at or after `from` opens, or npos. A parenthesis in a mail's prose opens none.
[[nodiscard]] std::size_t findGame(std::string_view text, std::size_t from = 0);

/// The value of the game's CA property; empty if it has none.
[[nodiscard]] std::string_view declaredCharset(std::string_view game);
/// The encoding of a game's bytes, by its CA property and its content; see chooseCharset.
[[nodiscard]] std::string charsetOf(std::string_view game, const std::string& chosen);
[[nodiscard]] std::string decodeGame(std::string_view game, const std::string& charset);

/// Without escapes and soft line breaks, and with "\n" line ends.
[[nodiscard]] std::string unescaped(std::string_view value);

/// White space, and what pads the ends of files.
constexpr bool isBlank(char c)
{
    return static_cast<unsigned char>(c) <= ' ' && c != '\x1B';
}

} // namespace kifolio::sgf
