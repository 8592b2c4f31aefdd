#pragma once

#include "core/query/duplicates.h"
#include "db/snapshot.h"

namespace kifolio::db {

/// Players count under the name that they are listed by.
[[nodiscard]] std::vector<DuplicatePair> scanForDuplicates(Snapshot& snapshot, const Job& job);

} // namespace kifolio::db
