#pragma once

#include "db/change.h"
#include "db/row_updater.h"
#include "db/snapshot.h"

namespace kifolio::db {

/// Where changed games go. A game's content is the form in which the target keeps it, and compares it for undoing.
/// Games come in the order of their ids, then the added ones. Nothing shows before commit().
class ChangeTarget {
public:
    ChangeTarget() = default;
    virtual ~ChangeTarget() = default;
    ChangeTarget(const ChangeTarget&) = delete;
    ChangeTarget& operator=(const ChangeTarget&) = delete;

    /// The content that the game has now. put() must follow.
    [[nodiscard]] virtual std::string take(const FoundGame& game) = 0;
    /// The content for a game that replaces the one just taken.
    [[nodiscard]] virtual std::string contentOf(PackedGame game, std::string_view replaced) = 0;
    virtual void put(const FoundGame& replaced, std::string_view content) = 0;
    virtual void add(PackedGame game) = 0;
    virtual void commit() = 0;
};

/// One change under way. Failures are thrown, and so is a ChangeError.
struct ChangeSession {
    Writer& writer;
    Snapshot& snapshot; ///< On the writer's connection.
    RowUpdater& rows;
    const WriteOptions& options;
    const Job& job;
};

/// Takes the store's lock, runs `work`, and commits.
[[nodiscard]] tl::expected<void, ChangeError> changeStore(const Library& library, const WriteOptions& options,
                                                          const Job& job, const RowUpdater::Observer& observer,
                                                          const std::function<void(Snapshot&, ChangeTarget&)>& work);

} // namespace kifolio::db
