#pragma once

#include "core/rules/rules.h"

// The options with which any game may be begun.
namespace kifolio {

struct GameChoice {
    const Rules* rules = nullptr;
    BoardSize board;
    int holdings = 0;      ///< How many kinds of piece can be dropped.
    std::string lionTrade; ///< As a definition's "lion trade"; empty in a game without such rules.
    bool shuffles = false;
    bool isFischer = false;   ///< A shuffle moves the king and the rooks too.
    std::uint64_t number = 0; ///< Of the position, among those that a shuffle can give.
    bool isUnchecked = false; ///< Legality off.
    std::string fen;          ///< Or a meta-FEN; empty for the game's own start.
};

/// What makes sense to change.
struct GameLatitude {
    std::optional<BoardSize> largestBoard;
    int mostHoldings = 0;
    bool canShuffle = false;
    bool canChooseFischer = false;
    bool canBeUnchecked = false;
    bool takesFen = false;
};

struct GameStart {
    const Rules* rules = nullptr;
    std::string start;           ///< Empty for the rules' usual one.
    std::uint64_t positions = 1; ///< How many starts the number picks from.
};

/// The game as it is usually played.
[[nodiscard]] GameChoice usualChoice(const Rules& rules);
[[nodiscard]] GameLatitude latitudeOf(const Rules& rules);
[[nodiscard]] Result<GameStart> startOf(const GameChoice& choice);
/// Whether the game takes meta-FENs, and the text has their signs.
[[nodiscard]] bool isMetaFen(const Rules& rules, std::string_view text);
/// One of the positions that such a text allows. With Fischer castling, chess becomes Chess960.
[[nodiscard]] Result<GameStart> dealtFromMetaFen(const Rules& rules, std::string_view text, std::uint64_t number);

} // namespace kifolio
