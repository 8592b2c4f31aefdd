#pragma once

#include "core/rules/keys.h"
#include "core/study/problems/problem.h"

namespace kifolio::training {

/// The progress file stores these numbers.
enum class CardKind : std::uint8_t { Problem, Repertoire, Joseki, Guess, Mistake };

/// One thing to remember. It is known by its position and not by its file, which may be edited or renamed.
struct Card {
    Key key = 0;
    CardKind kind = CardKind::Problem;
    std::string title;
    std::string source; ///< The file that it was last seen in, if any.
    Game game;          ///< A problem under Convention::Flags.
};

/// For `setup.turn` to move. Stones count however they are turned or coloured. The values are a file format.
[[nodiscard]] Key cardKey(CardKind kind, const Rules& rules, const Setup& setup);

[[nodiscard]] Card cardOf(const Problem& problem, std::string title, std::string source);

/// A game without answers yet that starts at this node, with the move that led there.
[[nodiscard]] Game questionAt(const Game& game, NodeId node);

/// Adds a move at the question's start, with a flag of Right or Wrong.
NodeId addAnswer(Game& question, const Move& move, bool isRight, std::string comment);

/// The prose of all the node's comments.
[[nodiscard]] std::string commentAt(const GameTree& tree, NodeId node);

/// The game's own name, or else its players, or else its event. It may be empty.
[[nodiscard]] std::string titleOf(const GameInfo& game);

} // namespace kifolio::training
