#pragma once

#include "db/library.h"
#include "db/schema.h"
#include "db/write_lock.h"

#include <future>

namespace kifolio::db {

/// Whether opening the store should run Writer::bringUpToDate.
[[nodiscard]] bool needsRecovery(const StoreState& state);

/// The one connection that may change a store. It is always inside a transaction; what is not committed is undone.
class Writer {
public:
    /// Sweeps away what an interrupted import left.
    Writer(const std::filesystem::path& file, WriteLock lock);
    explicit Writer(const Library& library);
    /// Folds the log into the file if no reader is in the way, so that a copy of the file alone is whole.
    ~Writer();
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;

    [[nodiscard]] Connection& connection() { return connection_; }
    /// Saved by each commit.
    [[nodiscard]] StoreState& state() { return state_; }

    /// A batch need not outlive a power cut; what the user is told has been done must.
    void commitBatch();
    void commit();
    /// Copies the log into the file on another thread, so that little is left when a commit has to do that.
    void foldLogMeanwhile();
    /// Then writes the whole file anew, without gaps.
    void commitAndPack(const Job& job);

    /// Undoes the open transaction, then removes the unpublished games.
    void sweep();
    void removeGames(const GameSet& games, const Job& job);
    void rebuildIndexes(const Job& job);
    /// Reads damaged games again if the reader is newer, and rebuilds indexes of another version. Commits.
    void bringUpToDate();

private:
    void begin();
    void finishFolding();
    [[nodiscard]] bool rereadDamagedGames();

    WriteLock lock_;
    std::filesystem::path file_;
    Connection connection_;
    std::optional<Transaction> transaction_;
    StoreState state_;
    std::optional<Connection> foldingConnection_;
    std::future<void> folding_;
    std::uint32_t enteredNames_ = 0; ///< Those before it can be looked up.
};

} // namespace kifolio::db
