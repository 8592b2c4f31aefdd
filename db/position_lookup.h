#pragma once

#include "core/query/position_search.h"
#include "db/segment_reader.h"
#include "db/snapshot.h"

namespace kifolio::db {

/// Whether the index narrows this search, or every game must be replayed.
[[nodiscard]] bool isIndexed(const PositionSearch& search);

/// Finds the games whose main line matches, each once. Those of `within` that had to be replayed go to `onHit`. The
/// others come in groups, which may hold games outside it.
void lookUp(Snapshot& snapshot, const PositionSearch& search, const GameSet& within, const Job& job,
            const std::function<void(GameId, const Hit&)>& onHit, const std::function<void(const GameGroup&)>& onGroup);

/// Visits the games of `within` whose main line matches, each once, in groups that are never empty. For a whole
/// position, a group's games all went on with the same move.
void forEachMatch(Snapshot& snapshot, const PositionSearch& search, const GameSet& within, const Job& job,
                  const std::function<void(std::span<const GameId>)>& visit);

/// Visits, in order, the games of `within` in whose main line the search finds its shape.
void forEachShapeHit(Snapshot& snapshot, const PositionSearch& search, const GameSet& within, const Job& job,
                     const std::function<void(GameId, const Hit&)>& visit);

} // namespace kifolio::db
