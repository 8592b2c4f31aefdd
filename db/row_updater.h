#pragma once

#include "db/catalog.h"
#include "db/game_rows.h"
#include "db/writer.h"

namespace kifolio::db {

/// Replaces and adds single games, and keeps the indexes as a fresh build would make them. Ids ascend.
class RowUpdater {
public:
    /// Hears of each row as it is written.
    using Observer = std::function<void(GameId, const PackedGame&)>;

    /// The catalog is the store's as the writer found it.
    RowUpdater(Writer& writer, const Catalog& catalog, Observer observer);

    void replace(GameId id, const PackedGame& game, const Location& location);
    /// A game with an origin is of the same file as the last one, if there is any.
    void add(const PackedGame& game, const Location& location);
    /// Leaves the commit to the caller.
    void finish(const Job& job);

private:
    void write(GameId id, const PackedGame& game, const Location& location);
    void flushChunk();
    [[nodiscard]] std::vector<GameRange> staleSegments() const;

    Writer& writer_;
    const Catalog& catalog_;
    Observer observer_;
    RowReader reader_;
    RowWriter rows_;
    std::optional<std::uint32_t> chunkIndex_;
    HeaderChunk chunk_;
    GameSet withNewLines_;
};

} // namespace kifolio::db
