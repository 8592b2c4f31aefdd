#pragma once

#include "core/rules/position.h"
#include "core/tree/game_tree.h"
#include "core/variants/definitions.h"

namespace kifolio::pgn {

struct Token {
    enum class Kind : std::uint8_t {
        Move, ///< Any word, without its check sign and marks.
        Number,
        Nag,
        Comment,
        LineComment, ///< One or more lines that start with ";" or "%", which the text includes.
        UnclosedComment,
        Open,
        Close, ///< Always has its Open.
        Result,
    };
    Kind kind = Kind::Move;
    Nag nag{};
    std::string_view text;

    [[nodiscard]] bool isComment() const { return kind >= Kind::Comment && kind <= Kind::UnclosedComment; }
};

struct Tokens {
    std::vector<Token> all; ///< Without the game's own result. One inside a variation is a comment.
    std::optional<GameResult> result;
    std::vector<std::string_view> strayBrackets;
    std::string refusal; ///< The limit that the game is past, if any. The tokens then stop there.
};

/// Overwrites `tokens`, keeping their storage. They point into the movetext, which is UTF-8.
void tokenize(std::string_view movetext, Tokens& tokens, MoveSpelling spelling = MoveSpelling::Chess);

/// As Comment::text holds it.
[[nodiscard]] std::string commentText(const Token& token);

} // namespace kifolio::pgn
