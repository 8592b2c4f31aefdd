#pragma once

#include "core/base/job.h"
#include "core/query/joseki_tree.h"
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

/// The moves played next inside a shape, which `wanted` must look for: see shapeSearchIn.
[[nodiscard]] Result<MoveTally> explore(const Library& library, const PositionSearch& wanted,
                                        const GameSet* within = nullptr, const Job& job = {});

/// What was played inside a shape, which `wanted` must look for, as one tree.
[[nodiscard]] Result<Game> growJosekiTree(const Library& library, const PositionSearch& wanted, JosekiLimits limits,
                                          const GameSet* within = nullptr, const Job& job = {});

} // namespace kifolio::db
