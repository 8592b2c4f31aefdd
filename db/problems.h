#pragma once

#include "core/base/job.h"
#include "db/library.h"

namespace kifolio::db {

/// One warning that reading a game gave.
struct Problem {
    GameId game;
    bool isDamaged = false;
    std::string file;
    std::uint64_t line = 0;
    std::string reason;
};

/// The warnings of the store's games in order, those of `limit` games at most.
[[nodiscard]] Result<std::vector<Problem>> listProblems(const Library& library, std::size_t limit, const Job& job = {});

} // namespace kifolio::db
