#pragma once

#include "core/rules/rules.h"
#include "core/study/xgf.h"

#include <QString>

namespace kifolio::ui {

/// What follows a move for these glyphs: "!?" joined to it, then the others, each after a no-break space.
/// A glyph that has no symbol is shown as its number in small brackets.
[[nodiscard]] QString nagText(std::span<const Nag> nags);

/// The node's problem flags in words, in the order of NodeFlag.
[[nodiscard]] std::vector<std::pair<NodeFlag, QString>> problemFlagsAt(const GameTree& tree, NodeId node);

/// The move with figurines for the letters of those pieces that Unicode has.
[[nodiscard]] QString withFigurines(QString move, const Rules& rules);

/// "1–0", "0–1" or "½–½"; empty if the result is unknown.
[[nodiscard]] QString resultSymbol(GameResult result);

} // namespace kifolio::ui
