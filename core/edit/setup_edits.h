#pragma once

#include "core/tree/edit.h"

namespace kifolio {

/// Makes the position after the node the wanted one, under rules that allow placements, and returns the node that has
/// it. A node with a move is left as it is, and gets a new last child.
NodeId setUpAt(GameEditor& editor, NodeId node, const Setup& wanted, std::optional<Side> turn);

/// What GameInfo::start holds for this setup.
[[nodiscard]] std::string startText(const Rules& rules, const Setup& setup);

/// For a game without moves.
void setStart(GameEditor& editor, const Setup& setup);

} // namespace kifolio
