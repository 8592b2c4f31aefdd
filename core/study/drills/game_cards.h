#pragma once

#include "core/study/drills/card.h"

// Questions that are made from whole games.
namespace kifolio::training {

/// A new file of problems with this position, and the move that was played there as a draft of the answer.
[[nodiscard]] Game problemAt(const Game& game, NodeId node);

/// For a printed sheet: the position at the start, and the first line to Right.
[[nodiscard]] Game withOnlySolution(const Problem& problem);

/// The main line's moves by this side after the node, or after the place where its variation left the main line.
[[nodiscard]] std::vector<NodeId> movesToGuess(const Game& game, NodeId from, Side side);
[[nodiscard]] Card guessCard(const Game& game, NodeId move, std::string source);

/// A card for each move of this side's main line that is marked ? or ?? and has a better one beside it, as analysis
/// leaves them.
[[nodiscard]] std::vector<Card> mistakeCards(const Game& game, Side side, const std::string& source);

/// The sides whose player's name contains this text, whatever the case and accents; both for an empty one.
[[nodiscard]] std::vector<Side> sidesPlayedBy(const GameInfo& game, std::string_view name);

} // namespace kifolio::training
