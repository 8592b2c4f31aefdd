#pragma once

#include "db/sqlite.h"

// The tables, which docs/library-format.md describes.
namespace kifolio::db {

/// Rises when header chunks or position segments change their form. Indexes of another version are rebuilt.
constexpr int indexVersion = 2;

/// Makes the tables in an empty file, or brings older ones up to date. Refuses other files and newer formats.
void migrate(Connection& connection);
/// Only refuses.
void requireKnownFormat(Connection& connection);

/// The bytes of a library without games.
[[nodiscard]] std::string emptyLibrary();
/// With its count of pages left open.
[[nodiscard]] std::string firstPageOfAnyLibrary();

/// The store's one row of bookkeeping. Rows at or past a count belong to an import that is not published.
struct StoreState {
    std::uint32_t games = 0; ///< Deleted ones included: an id is never used again.
    std::uint32_t names = 0;
    std::uint32_t sources = 0;
    std::uint32_t writtenGames = 0; ///< `games`, and those of the import under way.
    std::int64_t revision = 0;      ///< Rises with every commit.
    std::int64_t sweeps = 0;        ///< While this stays, names are only added.
    int indexVersion = 0;
    int readerVersion = 0; ///< The reader that last tried the damaged games.
};

[[nodiscard]] StoreState readState(Connection& connection);
void writeState(Connection& connection, const StoreState& state);

} // namespace kifolio::db
