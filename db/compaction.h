#pragma once

#include "core/base/job.h"
#include "db/library.h"

namespace kifolio::db {

class Writer;

/// The first run of neighbouring segments that is worth building as one, as its range of games. Merging such runs
/// keeps the segments few, and a game is indexed again only when that at least doubles its segment.
[[nodiscard]] std::optional<GameRange> runToMerge(std::span<const GameRange> segments);

/// Follows a committed change, which it cannot spoil: each merge is a transaction of its own, and one that fails or
/// is stopped is left for next time. The writer is of no use afterwards.
void mergeFragments(Writer& writer, const Job& job);

struct CompactionReport {
    std::uint64_t bytesBefore = 0;
    std::uint64_t bytesAfter = 0;
};

/// Merges every segment that can be, forgets the names and sources that only deleted games had, and packs the file.
/// Games keep their numbers. It needs room for two more copies of the library meanwhile.
[[nodiscard]] Result<CompactionReport> compact(const Library& library, const Job& job = {});

} // namespace kifolio::db
