#pragma once

#include "core/base/ordered_work.h"
#include "db/game_rows.h"
#include "db/segment_builder.h"

// Derives the indexes from games, inside the caller's write transaction.
namespace kifolio::db {

/// Indexes games that are added at the end of the store. Segments are built on other threads meanwhile.
class IndexAppender {
public:
    /// `state.revision` marks what is written, whenever that is.
    IndexAppender(Connection& connection, const StoreState& state, std::uint32_t firstGame);

    /// Ids ascend. Those left out are deleted games.
    void add(GameId id, const PackedGame& game, const GameNames& names, const GameFacts& facts,
             std::optional<LineKeys> keys = std::nullopt);
    /// Writes the headers so far, and the segments that are ready.
    void flush();
    /// Writes everything, up to this end.
    void finish(std::uint32_t endGame);

private:
    void advanceTo(std::uint32_t game);
    void closeSegment(std::uint32_t endGame);

    Connection& connection_;
    const StoreState& state_;
    std::uint32_t chunkIndex_;
    HeaderChunk chunk_;
    SegmentBuilder segment_;
    OrderedWork<Segment> building_;
};

/// An empty chunk if none is stored.
[[nodiscard]] HeaderChunk readChunk(Connection& connection, std::uint32_t index);
void writeChunk(Connection& connection, std::uint32_t index, const HeaderChunk& chunk, std::int64_t revision);

[[nodiscard]] SegmentBuilder collectLines(Connection& connection, GameRange range);
/// Builds these segments from their rows, and writes them.
void rebuildSegments(Connection& connection, std::span<const GameRange> ranges, const Job& job);
/// Replaces the segment that starts at the same game.
void writeSegment(Connection& connection, const Segment& segment);

/// Drops the indexes of the games from this id on, which must be where a segment starts.
void dropIndexesFrom(Connection& connection, std::uint32_t firstGame, std::int64_t revision);

} // namespace kifolio::db
