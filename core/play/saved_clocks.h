#pragma once

#include "core/play/game_clock.h"
#include "core/tree/edit.h"

// XBoard keeps an unfinished game's clocks in the comment before its result: {xboard exit (Clocks: 15, 16)} *
namespace kifolio {

/// Adds a comment that is written last, just before the result, unless the node has it.
void addResultComment(GameEditor& editor, NodeId last, std::string text);

/// Replaces any that the node has. A game without clocks gets none.
void saveClocks(GameEditor& editor, NodeId last, const GameClock& clock);
/// Leaves whatever else the comment says.
void removeSavedClocks(GameEditor& editor, NodeId node);

/// The clocks of an unfinished game that has them at the end of its main line, under the time control of its tags.
[[nodiscard]] std::optional<GameClock> savedClocks(const Game& game);

} // namespace kifolio
