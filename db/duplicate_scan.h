#pragma once

#include "core/query/duplicates.h"
#include "db/snapshot.h"

namespace kifolio::db {

/// Players count under the name that they are listed by.
[[nodiscard]] std::vector<DuplicatePair> scanForDuplicates(Snapshot& snapshot, const Job& job);
/// Only among these games, which ascend.
[[nodiscard]] std::vector<DuplicatePair> scanForDuplicates(Snapshot& snapshot, std::span<const GameId> games,
                                                           const Job& job);

} // namespace kifolio::db
