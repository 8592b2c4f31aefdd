#include "core/formats/pgn_tokens.h"

#include "core/base/ascii.h"
#include "core/formats/limits.h"
#include "core/formats/pgn_escapes.h"
#include "core/formats/pgn_glyphs.h"
#include "core/formats/pgn_syntax.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"

#include <array>

namespace kifolio::pgn {
namespace {

constexpr auto moveBytes = [] {
    std::array<bool, 256> bytes{};
    for (char c = '!'; c <= '~'; ++c)
        bytes[static_cast<unsigned char>(c)] = isLetter(c) || isDigit(c) || c == '@';
    return bytes;
}();

class Tokenizer {
public:
    Tokenizer(std::string_view text, Tokens& tokens, MoveSpelling spelling)
        : rest_(text), tokens_(tokens), spelling_(spelling)
    {
    }

    void run()
    {
        while (!rest_.empty()) {
            if (!limits::allowsGame(tokens_.all.size() + tokens_.strayBrackets.size(), depth_)) {
                tokens_.refusal = limits::gameRefusal(depth_);
                return;
            }
            const char c = rest_.front();
            if (c == ' ') {
                rest_.remove_prefix(1);
                continue;
            }
            if ((spelling_ != MoveSpelling::Chess && readVariantMove()) || readUsualToken()) {
                startsLine_ = false;
                continue;
            }
            if (isLetter(c))
                readWord();
            else if (isDigit(c))
                readNumeric();
            else if (const std::size_t blank = blankLength(rest_)) {
                rest_.remove_prefix(blank);
                continue;
            } else
                readSign();
            startsLine_ = isLineEnd(c);
        }
        settleResults();
    }

private:
    using Kind = Token::Kind;

    void take(Kind kind, std::size_t length, Nag nag = {})
    {
        Token& token = tokens_.all.emplace_back();
        token.kind = kind;
        token.nag = nag;
        token.text = {rest_.data(), length};
        rest_.remove_prefix(length);
    }

    [[nodiscard]] char byteAt(std::size_t at) const { return at < rest_.size() ? rest_[at] : '\0'; }

    [[nodiscard]] std::size_t digitsEnd(std::size_t at) const
    {
        while (isDigit(byteAt(at)))
            ++at;
        return at;
    }

    bool readVariantMove()
    {
        const std::size_t length = spelling_ == MoveSpelling::Signed                        ? signedMoveLength()
                                   : spelling_ == MoveSpelling::Free && !isDigit(byteAt(0)) ? freeMoveLength()
                                                                                            : numberedMoveLength();
        if (length == 0)
            return false;
        take(Kind::Move, length);
        // PDN scores a game of international draughts in two points.
        constexpr auto scores = std::to_array<std::pair<std::string_view, GameResult>>(
            {{"2-0", GameResult::WhiteWon}, {"0-2", GameResult::BlackWon}, {"1-1", GameResult::Draw}});
        if (const auto score = std::ranges::find(scores, tokens_.all.back().text, &decltype(scores)::value_type::first);
            score != scores.end()) {
            tokens_.all.pop_back();
            tokens_.result = score->second;
        }
        return true;
    }

    /// Of "+Rxe8", "L!h5" or "Bxh8+". Only a move that ends in a square needs to be read here.
    [[nodiscard]] std::size_t signedMoveLength() const
    {
        std::size_t at = byteAt(0) == '+' && isUpper(byteAt(1)) ? 1 : 0;
        if (!isLetter(byteAt(at)))
            return 0;
        while (isUpper(byteAt(at)))
            ++at;
        at += at > 0 && (byteAt(at) == '!' || byteAt(at) == '\'') ? 1 : 0;
        while (isLower(byteAt(at)) || isDigit(byteAt(at)) || byteAt(at) == '@' ||
               ((byteAt(at) == '-' || byteAt(at) == ',') && isLower(byteAt(at + 1))))
            ++at;
        const bool hasSign = byteAt(at) == '+' || byteAt(at) == '=';
        const char next = byteAt(at + (hasSign ? 1 : 0));
        if (!isDigit(byteAt(at - 1)) || isLetter(next) || next == '/')
            return 0;
        return at + (hasSign ? 1 : 0);
    }

    /// Of "Ke1-g1,Rh1-f1", "*@g5" or "e7-e8=+L". Only a move with a square in it needs to be read here.
    [[nodiscard]] std::size_t freeMoveLength() const
    {
        const auto startsLeg = [this](std::size_t at) {
            return isLetter(byteAt(at)) || (byteAt(at) == '+' && isUpper(byteAt(at + 1))) ||
                   (byteAt(at) == '*' && byteAt(at + 1) == '@');
        };
        const auto belongs = [&](std::size_t at) {
            const char c = byteAt(at);
            if (c == '!')
                return isUpper(byteAt(at - 1)) && (isLower(byteAt(at + 1)) || byteAt(at + 1) == '@');
            if (c == '\'' || c == '~')
                return isUpper(byteAt(at - 1));
            if (c == ',' || c == '-' || c == '/')
                return startsLeg(at + 1);
            if (c == '+' || c == '*')
                return byteAt(at - 1) == ',' || byteAt(at - 1) == '=' ||
                       (c == '+' && isDigit(byteAt(at - 1)) && byteAt(at + 1) != '-' && byteAt(at + 1) != '=');
            return moveBytes[static_cast<unsigned char>(c)] || c == '=';
        };
        std::size_t at = startsLeg(0) ? 1 : 0;
        while (at > 0 && belongs(at))
            ++at;
        // A letter with "!" is bracketed at the end of a move, where it would be taken for praise.
        if (const std::size_t close = rest_.substr(at, std::string_view("(+L!)").size()).find("!)");
            at > 0 && rest_.substr(at - 1).starts_with("=(") && close != std::string_view::npos)
            at += close + 2;
        return std::ranges::any_of(rest_.substr(0, at), isDigit) ? at : 0;
    }

    /// Of "11-15" or "15x24x31".
    [[nodiscard]] std::size_t numberedMoveLength() const
    {
        const std::size_t first = digitsEnd(0);
        std::size_t at = first;
        while (at > 0 && (byteAt(at) == '-' || byteAt(at) == 'x') && isDigit(byteAt(at + 1)))
            at = digitsEnd(at + 1);
        return at > first && !resultAt(rest_) ? at : 0;
    }

    /// A short cut for what nearly every token is: a move that ends in a square, or a number with one dot.
    bool readUsualToken()
    {
        std::size_t length = digitsEnd(0);
        if (length > 0) {
            const char next = byteAt(length + 1);
            if (byteAt(length) != '.' || rest_.front() == '0' || next == '.' || !isAscii(next))
                return false;
            take(Kind::Number, length + 1);
            return true;
        }
        while (moveBytes[static_cast<unsigned char>(byteAt(length))])
            ++length;
        if (length == 0 || !isDigit(rest_[length - 1]) || (byteAt(length) != ' ' && !isLineEnd(byteAt(length))))
            return false;
        take(Kind::Move, length);
        return true;
    }

    /// The length of a character beyond ASCII that is neither a blank nor a sign of its own.
    [[nodiscard]] std::size_t wideLetterLength(std::size_t at) const
    {
        const std::string_view text = rest_.substr(at);
        if (isAscii(byteAt(at)) || blankLength(text) > 0 || dotsLength(text) > 0 || glyphAt(text))
            return 0;
        return std::max<std::size_t>(utf8Length(text), 1);
    }

    /// Dashes and the like belong to a word only if more of it follows them.
    [[nodiscard]] std::size_t wordLength() const
    {
        std::size_t length = 0;
        for (std::size_t at = 0;;) {
            const char c = byteAt(at);
            if (c == ' ' || isLineEnd(c))
                return length;
            if (moveBytes[static_cast<unsigned char>(c)]) {
                length = ++at;
            } else if (c == '-' || c == '=' || c == ':' || c == '/' || c == '*' || c == '\'' ||
                       (c == '.' && at > 0 && rest_.substr(at - 1).starts_with("e.p"))) {
                ++at;
            } else if (c == '(' && at > 0 && isUpper(byteAt(at + 1)) && byteAt(at + 2) == ')') {
                length = at += 3;
            } else if (const std::size_t figurine = figurineLength(rest_.substr(at))) {
                length = at += figurine;
            } else if (const std::size_t wide = wideLetterLength(at)) {
                at += wide;
            } else {
                return length;
            }
        }
    }

    void readWord()
    {
        const std::string_view word = rest_.substr(0, wordLength());
        if (word == "e.p" || word == "ep")
            rest_.remove_prefix(word.size());
        else if (const auto nag = word.size() > 3 || isDigit(word.back()) ? std::nullopt : nagOfWord(word))
            take(Kind::Nag, word.size(), *nag);
        else
            take(Kind::Move, word.size());
        if (rest_.starts_with('.') && !rest_.starts_with(".."))
            rest_.remove_prefix(1);
    }

    bool readResult()
    {
        const auto result = resultAt(rest_);
        if (result)
            take(Kind::Result, result->length);
        return result.has_value();
    }

    void readNumeric()
    {
        const std::size_t digits = digitsEnd(0);
        if (byteAt(digits) == '.' && rest_.front() != '0') {
            take(Kind::Number, digits + dotsLength(rest_.substr(digits)));
            return;
        }
        if (readResult())
            return;
        constexpr std::size_t digitsOfYear = 4;
        if (rest_.front() == '0' && byteAt(digits) != '.')
            readWord();
        else if (digits >= digitsOfYear)
            take(Kind::Comment, digits);
        else
            take(Kind::Number, digits);
    }

    void readBraceComment()
    {
        rest_.remove_prefix(1);
        const std::size_t close = rest_.find('}');
        if (close == std::string_view::npos) {
            take(Kind::UnclosedComment, rest_.size());
            return;
        }
        take(Kind::Comment, close);
        rest_.remove_prefix(1);
    }

    void readLineComment()
    {
        std::string_view last = rest_;
        for (std::string_view next; (next = afterFirstLine(last)).starts_with(rest_.front());)
            last = next;
        take(Kind::LineComment, rest_.size() - last.size() + firstLine(last).size());
    }

    void readNag()
    {
        const std::size_t end = digitsEnd(1);
        if (const auto number = toNumber<std::uint8_t>(rest_.substr(1, end - 1)))
            take(Kind::Nag, end, Nag{*number});
        else if (end > 1)
            take(Kind::Comment, end);
        else
            rest_.remove_prefix(1);
    }

    void readBracket()
    {
        if (const std::size_t length = prefixLength(rest_, {"(e.p.)", "(ep)"})) {
            rest_.remove_prefix(length);
        } else if (rest_.front() == '(') {
            ++depth_;
            take(Kind::Open, 1);
        } else if (rest_.front() == ')' && depth_ > 0) {
            --depth_;
            take(Kind::Close, 1);
        } else {
            tokens_.strayBrackets.push_back(rest_.substr(0, 1));
            rest_.remove_prefix(1);
        }
    }

    void readSign()
    {
        const char c = rest_.front();
        if (isLineEnd(c) || rest_.starts_with("+ "))
            rest_.remove_prefix(1);
        else if (c == '{')
            readBraceComment();
        else if (c == ';' || (c == '%' && startsLine_))
            readLineComment();
        else if (c == '$')
            readNag();
        else if (c == '(' || c == ')' || c == '}')
            readBracket();
        else if (rest_.starts_with("[%"))
            take(Kind::Comment, std::min(rest_.find_first_of("]\r\n"), rest_.size() - 1) + 1);
        else if (const std::size_t dots = dotsLength(rest_))
            take(Kind::Number, dots);
        else if (rest_.starts_with("---"))
            rest_.remove_prefix(std::min(rest_.find_first_not_of('-'), rest_.size()));
        else if (const auto glyph = glyphAt(rest_))
            take(Kind::Nag, glyph->text.size(), glyph->nag);
        else if (rest_.starts_with("--"))
            take(Kind::Move, 2);
        else if (!readResult())
            readOtherSign();
    }

    /// Check signs and stray punctuation say nothing. An unknown character may, so it becomes a comment.
    void readOtherSign()
    {
        if (rest_.front() == '@' || figurineLength(rest_) > 0) {
            readWord();
        } else if (isAscii(rest_.front())) {
            rest_.remove_prefix(1);
        } else if (const std::size_t dagger = prefixLength(rest_, {"†", "‡"})) {
            rest_.remove_prefix(dagger);
        } else {
            std::size_t length = 0;
            while (const std::size_t wide = wideLetterLength(length))
                length += wide;
            // A letter that runs into a square is a piece in some other alphabet, and must not leave a pawn move.
            if (isLetter(byteAt(length)))
                readWord();
            else
                take(length > utf8Length(rest_) ? Kind::Move : Kind::Comment, length);
        }
    }

    void settleResults()
    {
        std::vector<Token>& all = tokens_.all;
        const auto last = std::find_if_not(all.rbegin(), all.rend(), [](const Token& t) { return t.isComment(); });
        if (last != all.rend() && last->kind == Kind::Result) {
            tokens_.result = resultAt(last->text)->result;
            all.erase(std::next(last).base());
        }
        for (Token& token : all) {
            if (token.kind == Kind::Result)
                token.kind = Kind::Comment;
        }
    }

    std::string_view rest_;
    Tokens& tokens_;
    MoveSpelling spelling_;
    std::size_t depth_ = 0;
    bool startsLine_ = false;
};

} // namespace

void tokenize(std::string_view movetext, Tokens& tokens, MoveSpelling spelling)
{
    tokens.all.clear();
    tokens.strayBrackets.clear();
    tokens.result.reset();
    tokens.refusal.clear();
    Tokenizer(movetext, tokens, spelling).run();
}

std::string commentText(const Token& token)
{
    if (token.kind != Token::Kind::LineComment)
        return unescapedComment(withLineFeeds(trimmed(token.text)));
    std::string text;
    for (std::string_view rest = token.text; !rest.empty(); rest = afterFirstLine(rest)) {
        const std::string_view line = firstLine(rest).substr(1);
        text.append(line.substr(line.starts_with(' ') ? 1 : 0)).push_back('\n');
    }
    return std::string(trimmed(text));
}

} // namespace kifolio::pgn
