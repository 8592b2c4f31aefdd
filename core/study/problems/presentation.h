#pragma once

#include "core/rules/shape.h"
#include "core/tree/game.h"

// How a problem is put before the solver.
namespace kifolio::training {

/// What to show of a board of stones: all that the game sets up or plays, `margin` lines more, and any edge that is
/// near. Nothing for the whole board, and for any other game.
[[nodiscard]] std::optional<Region> cropOf(const Game& game, int margin);

/// Gives the game a view of this region, unless it has its own.
void setCrop(Game& game, Region region);

/// The same game of stones with Black and White exchanged, in its comments too. The nodes keep their ids.
[[nodiscard]] Game recoloured(Game game);

} // namespace kifolio::training
