#pragma once

#include "core/base/job.h"
#include "db/library.h"

namespace kifolio::db {

struct Verdict {
    std::uint32_t games = 0;
    std::vector<std::string> problems;
};

/// Checks the file, that every game decodes, and that the indexes are just what the games would give.
[[nodiscard]] Result<Verdict> verify(const Library& library, const Job& job = {});

[[nodiscard]] Result<> rebuildIndexes(const Library& library, const Job& job = {});

[[nodiscard]] bool decodesWhole(const PackedGame& game);

} // namespace kifolio::db
