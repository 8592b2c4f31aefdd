#pragma once

#include "db/game_set.h"
#include "db/library.h"

// A file's games stand together in a store, so bisection finds the first and the last.
namespace kifolio::db {

/// The games of a cache that are from the same file, or member of an archive, as this one.
[[nodiscard]] GameRange gamesOfFile(Connection& connection, GameId id);

/// The game that carries what this one's file says of itself. A game that is from no file is its own first.
[[nodiscard]] GameId firstGameOfFile(Connection& connection, Library::Role role, GameId id);

} // namespace kifolio::db
