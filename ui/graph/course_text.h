#pragma once

#include "core/analysis/accuracy.h"

#include <QString>

namespace kifolio::ui {

class GameCursor;

[[nodiscard]] QString faultName(Fault fault);
/// "?!", "?" or "??".
[[nodiscard]] QString faultGlyph(Fault fault);

/// "23… Nf6", of a node of the cursor's game.
[[nodiscard]] QString numberedMove(const GameCursor& cursor, NodeId node);
/// "23… Nf6 · +2.31 · Blunder, −18% · 12 s".
[[nodiscard]] QString pointText(const GameCursor& cursor, const CoursePoint& point);

} // namespace kifolio::ui
