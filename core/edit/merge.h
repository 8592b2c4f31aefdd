#pragma once

#include "core/tree/edit.h"

namespace kifolio {

/// Adds what `more` says and `kept` does not. Where both set a value, `kept` wins, but no word is dropped.
void mergeAnnotations(Annotations& kept, const Annotations& more);

/// Merges the source's node and all below it into the target node, whose position must be the same.
/// Returns where the source's line ends.
NodeId mergeBelow(GameEditor& editor, NodeId target, const GameTree& source, NodeId from);

/// Merges the whole game in from where its start occurs, and names it in a comment where it ends.
[[nodiscard]] Result<> mergeGame(GameEditor& editor, const Game& source);

} // namespace kifolio
