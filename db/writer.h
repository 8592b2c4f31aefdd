#pragma once

#include "db/game_set.h"
#include "db/schema.h"
#include "db/write_lock.h"

namespace kifolio::db {

/// Whether opening the store should run Writer::bringUpToDate.
[[nodiscard]] bool needsRecovery(const StoreState& state);

/// The one connection that may change a store. It is always inside a transaction; what is not committed is undone.
class Writer {
public:
    /// Sweeps away what an interrupted import left.
    Writer(const std::filesystem::path& file, WriteLock lock);
    explicit Writer(const std::filesystem::path& file) : Writer(file, WriteLock::take(file)) {}

    [[nodiscard]] Connection& connection() { return connection_; }
    /// Saved by each commit.
    [[nodiscard]] StoreState& state() { return state_; }

    /// A batch need not outlive a power cut; what the user is told has been done must.
    void commitBatch();
    void commit();

    /// Undoes the open transaction, then removes the unpublished games.
    void sweep();
    void removeGames(const GameSet& games, const Job& job);
    void rebuildIndexes(const Job& job);
    /// Reads damaged games again if the reader is newer, and rebuilds indexes of another version. Commits.
    void bringUpToDate();

private:
    void begin();
    [[nodiscard]] bool rereadDamagedGames();

    WriteLock lock_;
    std::filesystem::path file_;
    Connection connection_;
    std::optional<Transaction> transaction_;
    StoreState state_;
};

} // namespace kifolio::db
