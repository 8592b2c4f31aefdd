#include "db/row_updater.h"

#include "db/index_writer.h"

namespace kifolio::db {

RowUpdater::RowUpdater(Writer& writer, const Catalog& catalog, Observer observer)
    : writer_(writer), catalog_(catalog), observer_(std::move(observer)), reader_(writer.connection(), catalog.names()),
      rows_(writer.connection())
{
}

void RowUpdater::replace(GameId id, const PackedGame& game, const Location& location)
{
    reader_.forEachLine({&id, 1}, [&](GameId, const Rules* rules, Line line) {
        if (rules != game.info.rules || line.start != game.info.start || line.steps != game.steps)
            withNewLines_.insert(id);
    });
    rows_.shareSource(id, location.origin);
    write(id, game, location);
}

void RowUpdater::add(const PackedGame& game, const Location& location)
{
    StoreState& state = writer_.state();
    if (state.games >= mostGames)
        throw Failure(fmt::format("a library holds {} games at most", mostGames));
    if (state.games > 0)
        rows_.shareSource(GameId{state.games - 1}, location.origin);
    write(GameId{state.games}, game, location);
    state.writtenGames = ++state.games;
}

void RowUpdater::finish(const Job& job)
{
    flushChunk();
    writer_.state().names = rows_.nameCount();
    writer_.state().sources = rows_.sourceCount();
    rebuildSegments(writer_.connection(), staleSegments(), {job.stop});
}

void RowUpdater::write(GameId id, const PackedGame& game, const Location& location)
{
    if (const std::uint32_t index = numberOf(id) / HeaderChunk::capacity; index != chunkIndex_) {
        flushChunk();
        chunkIndex_ = index;
        chunk_ = readChunk(writer_.connection(), index);
    }
    chunk_.set(numberOf(id) % HeaderChunk::capacity, rows_.write(id, game, location), factsOf(game));
    if (observer_)
        observer_(id, game);
}

void RowUpdater::flushChunk()
{
    if (chunkIndex_)
        writeChunk(writer_.connection(), *chunkIndex_, chunk_, writer_.state().revision);
}

std::vector<GameRange> RowUpdater::staleSegments() const
{
    // Games added one by one share a segment while it is quick to build, since every search visits each segment.
    constexpr std::uint32_t smallSegment = 4096;
    const std::span<const GameRange> segments = catalog_.segments();
    const std::uint32_t end = writer_.state().games;
    std::uint32_t first = catalog_.unindexed().first;
    if (first < end && !segments.empty() && end - segments.back().first <= smallSegment)
        first = segments.back().first;
    std::vector<GameRange> stale;
    for (const GameRange range : segments) {
        if (range.first < first && !withNewLines_.ids(range).empty())
            stale.push_back(range);
    }
    for (; first < end; first += segmentCapacity)
        stale.push_back({first, std::min(end, first + segmentCapacity)});
    return stale;
}

} // namespace kifolio::db
