#pragma once

#include "core/base/job.h"
#include "db/library.h"

namespace kifolio::db {

/// All of them or none.
[[nodiscard]] Result<> deleteGames(const Library& library, const GameSet& games, const Job& job = {});

struct Duplicate {
    GameId copy;
    GameId keeper;
    bool hasOwnNotes = false; ///< The copy has annotations or unread text that its keeper lacks.
};

struct DuplicateReview {
    std::shared_ptr<const Catalog> catalog;
    std::vector<Duplicate> duplicates;
};

/// What `is:duplicate` matches, each with the game that stays in its place.
[[nodiscard]] Result<DuplicateReview> reviewDuplicates(const Library& library, const Job& job = {});

/// Replaces the library's aliases. The games' own tags never change.
[[nodiscard]] Result<> saveAliases(const Library& library, const Aliases& aliases);

/// Lists these spellings, and those already joined to any of them, under `player`.
void joinSpellings(Aliases& aliases, std::span<const std::string> spellings, const std::string& player);

/// These ascending games, less each that is a duplicate of another of them.
[[nodiscard]] Result<std::vector<GameId>> withoutCopies(const Library& library, std::vector<GameId> games,
                                                        const Job& job);

} // namespace kifolio::db
