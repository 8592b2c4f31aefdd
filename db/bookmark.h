#pragma once

#include "core/base/job.h"
#include "core/tree/packed_game.h"
#include "db/library.h"

namespace kifolio::db {

struct Snapshot;

/// Tells whether two games have the same moves, notes and tags. What they say of their file does not count.
struct Fingerprint {
    std::uint64_t line = 0; ///< Of the main line alone, which is quick to look for.
    std::uint64_t text = 0;
    bool operator==(const Fingerprint&) const = default;
};

[[nodiscard]] Fingerprint fingerprintOf(PackedGame game);

/// Which game was read, and what it was then.
struct Bookmark {
    std::filesystem::path store; ///< A cache that is made anew has another name, and other ids.
    GameId id{};
    Fingerprint fingerprint;
    bool operator==(const Bookmark&) const = default;
};

/// Where the game is now, if it is unchanged. In another store than the bookmark's, that is the nearest game like it.
[[nodiscard]] std::optional<GameId> findAgain(const Library& library, Snapshot& snapshot, const Bookmark& bookmark,
                                              const Job& job);
[[nodiscard]] Result<std::optional<GameId>> findAgain(const Library& library, const Bookmark& bookmark,
                                                      const Job& job = {});

[[nodiscard]] std::vector<GameId> gamesWithLine(Snapshot& snapshot, const Fingerprint& fingerprint, const Job& job);

} // namespace kifolio::db
