#pragma once

#include "core/tree/edit.h"

namespace kifolio {

/// Carries what follows `from` in the source over to `target`, whose position may be another, as far as the moves are
/// legal there. What is not becomes a comment where its line stops, with all its words.
void transplant(GameEditor& editor, NodeId target, const Game& source, NodeId from);

/// Puts a legal move in the place of the node's own, with its annotations and whatever can still follow.
/// Returns the new move's node.
NodeId replaceMove(GameEditor& editor, NodeId node, const Move& move);

/// The source's step as it can be carried out in another position: a move that is written alike, or else the same one.
[[nodiscard]] std::optional<Step> stepIn(const Position& position, const Step& step, const Position& original);

} // namespace kifolio
