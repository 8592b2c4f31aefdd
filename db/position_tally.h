#pragma once

#include "core/query/move_tally.h"
#include "core/query/position_search.h"
#include "db/snapshot.h"

namespace kifolio::db {

/// The moves played from a whole position in the games of `within`, not yet finished. `turn` is its side to move.
[[nodiscard]] MoveTally tallyPosition(Snapshot& snapshot, const PositionSearch& wanted, Side turn,
                                      const GameSet& within, const Job& job);

} // namespace kifolio::db
