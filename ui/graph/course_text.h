#pragma once

#include "core/analysis/accuracy.h"

#include <QString>

namespace kifolio::ui {

class GameCursor;

[[nodiscard]] QString faultName(Fault fault);
/// "?!", "?" or "??".
[[nodiscard]] QString faultGlyph(Fault fault);
[[nodiscard]] QString moverName(Side side);

/// "23… Nf6", of a node of the cursor's game.
[[nodiscard]] QString numberedMove(const GameCursor& cursor, NodeId node);
/// "23… Nf6 · +2.31 · Blunder, −18% · 12 s".
[[nodiscard]] QString pointText(const GameCursor& cursor, const CoursePoint& point);
/// The side that opens the game, then the other.
[[nodiscard]] std::array<Side, 2> sidesInOrder(const Game& game);

} // namespace kifolio::ui
