#pragma once

#include "core/tree/edit.h"

// Lines on their way to the clipboard and back.
namespace kifolio {

/// The node and all below it, as a game without tags that starts in the position before it.
[[nodiscard]] Game excerptFrom(const Game& game, NodeId node);

/// Adds the moves in a text: a game or an excerpt in any format, or bare moves. They go where the text and the way to
/// the node share a position, or else after the node as far as they are legal. Returns the first move's node.
[[nodiscard]] Result<NodeId> pasteLine(GameEditor& editor, NodeId node, std::string_view text);

} // namespace kifolio
