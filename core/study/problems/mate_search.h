#pragma once

#include "core/tree/game.h"

namespace kifolio::training {

/// Makes a problem of a game that has no moves and only a MateIn tag, as EPD's "bm #3" is read. A negative number says
/// that the side to move is mated, so the problem starts after one of its moves. A short mate gets its answers, by a
/// search of every move; a long one only its question. Nothing for any other game. It may take seconds.
[[nodiscard]] std::optional<Game> announcedMate(const Game& game);

} // namespace kifolio::training
