#pragma once

#include "db/game_rows.h"

namespace kifolio::db {

/// A file's type, names and description stand on its first game. Call this before games are removed: it hands those of
/// such a game on to the next whole game of its file that stays.
void handOnFileInfo(Connection& connection, RowWriter& rows, const GameSet& leaving);

} // namespace kifolio::db
