#pragma once

#include "core/rules/position.h"

#include <QString>

namespace kifolio::ui {

class GameCursor;

struct Completion {
    Move move;
    QString text;
    bool isWhole = false; ///< Nothing is left to type.
};

/// The legal moves whose shown label begins with the typed text, shortest first.
/// Signs for capture, check and promotion may be left out. Case counts only where it tells two moves apart.
/// If there are none, the text is tried as a whole move in any other notation.
[[nodiscard]] std::vector<Completion> completionsOf(const QString& typed, const GameCursor& cursor);

} // namespace kifolio::ui
