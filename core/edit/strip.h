#pragma once

#include "core/tree/edit.h"

namespace kifolio {

/// Removes the words. Clocks, evaluations, arrows and names stay.
void stripComments(GameEditor& editor);
/// Leaves the main line.
void stripVariations(GameEditor& editor);
/// Removes glyphs, judgements, diagrams and all that is drawn on the board.
void stripMarks(GameEditor& editor);

} // namespace kifolio
