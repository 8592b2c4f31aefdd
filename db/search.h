#pragma once

#include "core/base/job.h"
#include "core/query/move_tally.h"
#include "core/query/query.h"
#include "db/library.h"

namespace kifolio::db {

/// Games of a store, with the headers that they were found among.
struct Selection {
    std::shared_ptr<const Catalog> catalog;
    GameSet games;
};

/// Looks among `within`, or among all games if that is null.
[[nodiscard]] Result<Selection> search(const Library& library, const Query& query, const GameSet* within = nullptr,
                                       const Job& job = {});

/// The moves played from the position in the games of `within`, or in all games if that is null.
[[nodiscard]] Result<MoveTally> explore(const Library& library, const Position& position,
                                        const GameSet* within = nullptr, const Job& job = {});

} // namespace kifolio::db
