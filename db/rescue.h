#pragma once

#include "core/base/job.h"
#include "db/library.h"

// Getting games out of a store that is in trouble. The store is only read, and the new library must not exist.
namespace kifolio::db {

enum class Corruption : std::uint8_t {
    None,
    OfIndexes, ///< rebuildIndexes mends it.
    OfGames,   ///< rescue saves what can be saved.
};

/// What an error of db tells of the store.
[[nodiscard]] Corruption corruptionIn(const Error& error);

struct RescueReport {
    std::uint32_t games = 0;
    /// Those that are no longer quite what was stored, such as by a lost name. They count among `games`.
    std::vector<GameId> altered;
    /// The most games that can be missing, if that can be told. Deleted games may count.
    std::optional<std::uint32_t> lost;
};

/// Copies every game that can still be read from a corrupted or truncated library. Games keep their numbers.
[[nodiscard]] Result<RescueReport> rescue(const std::filesystem::path& corrupted, const std::filesystem::path& fresh,
                                          const Job& job = {});

/// Copies the games of an open store without its files, which may have vanished. Returns how many there are.
[[nodiscard]] Result<std::uint32_t> copyOpenGames(const Library& library, const std::filesystem::path& fresh,
                                                  const Job& job = {});

} // namespace kifolio::db
