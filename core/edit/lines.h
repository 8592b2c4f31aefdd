#pragma once

#include "core/tree/edit.h"

// Changes to the shape of a tree. "The line" of a node starts at the nearest node at or above it that has alternatives.
namespace kifolio {

/// Follows the moves as far as the tree has them, adds the rest after any others, and returns the last one's node.
/// The caller vouches that they are legal.
NodeId addLine(GameEditor& editor, NodeId from, std::span<const Move> moves);

/// Whether the side to move may do nothing, whatever the rules say: not in check, and not once the game is decided.
[[nodiscard]] bool allowsNullMove(const Position& position);

/// The nearest node at or above this one that is not its parent's first child; nothing on the main line.
[[nodiscard]] std::optional<NodeId> variationStart(const GameTree& tree, NodeId node);
/// The nearest node at or above this one that has a later alternative.
[[nodiscard]] std::optional<NodeId> demotableStart(const GameTree& tree, NodeId node);

/// The node's variation takes the place of the line that it branches from.
void promoteLine(GameEditor& editor, NodeId node);
void makeMainLine(GameEditor& editor, NodeId node);
/// The node's variation changes places with the alternative before it.
void raiseLine(GameEditor& editor, NodeId node);
/// The node's line changes places with the alternative after it.
void demoteLine(GameEditor& editor, NodeId node);

/// Drops the node and all below it, or all below the root. Returns the node before what has gone.
NodeId deleteFrom(GameEditor& editor, NodeId node);

} // namespace kifolio
