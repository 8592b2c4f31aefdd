#include "db/index_writer.h"

namespace kifolio::db {
namespace {

/// A segment under construction takes some 100 MB.
constexpr std::size_t mostSegmentsAtOnce = 1;

} // namespace

IndexAppender::IndexAppender(Connection& connection, const StoreState& state, std::uint32_t firstGame)
    : connection_(connection), state_(state), chunkIndex_(firstGame / HeaderChunk::capacity),
      chunk_(readChunk(connection, chunkIndex_)), segment_(firstGame),
      building_([&connection](const Segment& segment) { writeSegment(connection, segment); }, mostSegmentsAtOnce)
{
}

void IndexAppender::add(GameId id, const PackedGame& game, const GameNames& names, const GameFacts& facts,
                        std::optional<LineKeys> keys)
{
    advanceTo(numberOf(id));
    chunk_.set(numberOf(id) % HeaderChunk::capacity, names, facts);
    if (game.info.rules)
        segment_.add(id, *game.info.rules, game.line(), keys);
}

void IndexAppender::flush()
{
    writeChunk(connection_, chunkIndex_, chunk_, state_.revision);
    building_.collect();
}

void IndexAppender::finish(std::uint32_t endGame)
{
    if (endGame > segment_.firstGame()) {
        advanceTo(endGame - 1);
        closeSegment(endGame);
        flush();
    }
    building_.finish();
}

void IndexAppender::advanceTo(std::uint32_t game)
{
    for (; game / HeaderChunk::capacity > chunkIndex_; ++chunkIndex_) {
        flush();
        chunk_ = {};
    }
    while (game - segment_.firstGame() >= segmentCapacity)
        closeSegment(segment_.firstGame() + segmentCapacity);
}

void IndexAppender::closeSegment(std::uint32_t endGame)
{
    building_.add([lines = std::exchange(segment_, SegmentBuilder(endGame)), endGame]() mutable {
        return std::move(lines).build(endGame);
    });
}

HeaderChunk readChunk(Connection& connection, std::uint32_t index)
{
    Statement row = connection.prepare("SELECT data FROM header_chunks WHERE id = ?");
    return row.with(index).step() ? HeaderChunk::decode(row.bytes(0)) : HeaderChunk{};
}

void writeChunk(Connection& connection, std::uint32_t index, const HeaderChunk& chunk, std::int64_t revision)
{
    connection.run("INSERT OR REPLACE INTO header_chunks VALUES (?, ?, ?)", index, revision, Blob{chunk.encode()});
}

SegmentBuilder collectLines(Connection& connection, GameRange range)
{
    if (range.end - range.first > segmentCapacity)
        failAsCorrupted("the index of positions");
    // Replaying needs no names but those of rules, which are few among very many.
    const NameTable noNames;
    RowReader rows(connection, noNames);
    SegmentBuilder builder(range.first);
    rows.forEachLine(rows.idsIn(range), [&](GameId id, const Rules* rules, Line line) {
        if (rules)
            builder.add(id, *rules, line);
    });
    return builder;
}

void rebuildSegments(Connection& connection, std::span<const GameRange> ranges, const Job& job)
{
    OrderedWork<Segment> building([&](const Segment& segment) { writeSegment(connection, segment); },
                                  mostSegmentsAtOnce);
    for (const GameRange range : ranges) {
        stopIfAsked(job);
        building.add(
            [lines = collectLines(connection, range), range]() mutable { return std::move(lines).build(range.end); });
        job.report(range.end, range.end, ranges.back().end);
    }
    building.finish();
}

void writeSegment(Connection& connection, const Segment& segment)
{
    const auto [first, end] = segment.games;
    connection.run("DELETE FROM segment_blocks WHERE id >= ? AND id < ?", blockId(first, {}, 0),
                   blockId(first + 1, {}, 0));
    connection.run("INSERT OR REPLACE INTO segments VALUES (?, ?)", first, end - first);
    Statement insert = connection.prepare("INSERT INTO segment_blocks VALUES (?, ?)");
    for (const SegmentBlock& block : segment.blocks)
        insert.with(block.id, Blob{block.data}).step();
}

void dropIndexesFrom(Connection& connection, std::uint32_t firstGame, std::int64_t revision)
{
    connection.run("DELETE FROM segments WHERE first_game >= ?", firstGame);
    connection.run("DELETE FROM segment_blocks WHERE id >= ?", blockId(firstGame, {}, 0));
    const std::uint32_t index = firstGame / HeaderChunk::capacity;
    const std::uint32_t kept = firstGame % HeaderChunk::capacity;
    connection.run("DELETE FROM header_chunks WHERE id >= ?", kept == 0 ? index : index + 1);
    if (kept == 0)
        return;
    HeaderChunk chunk = readChunk(connection, index);
    for (std::uint32_t place = kept; place < HeaderChunk::capacity; ++place)
        chunk.erase(place);
    writeChunk(connection, index, chunk, revision);
}

} // namespace kifolio::db
