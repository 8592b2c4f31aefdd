#include "db/compaction.h"

#include "db/index_writer.h"
#include "db/name_lookup.h"
#include "db/writer.h"

namespace kifolio::db {
namespace {

/// The first run of neighbours that fit in one segment.
std::optional<GameRange> runThatFits(std::span<const GameRange> segments)
{
    for (std::size_t first = 0; first < segments.size(); ++first) {
        std::size_t last = first;
        while (last + 1 < segments.size() && segments[last + 1].end - segments[first].first <= segmentCapacity)
            ++last;
        if (last > first)
            return GameRange{segments[first].first, segments[last].end};
    }
    return std::nullopt;
}

void mergeRuns(Writer& writer, std::optional<GameRange> (*nextRun)(std::span<const GameRange>), const Job& job)
{
    Connection& connection = writer.connection();
    while (const std::optional<GameRange> run = nextRun(readSegments(connection, writer.state().games))) {
        stopIfAsked(job);
        const Segment merged = collectLines(connection, *run).build(run->end);
        connection.run("DELETE FROM segments WHERE first_game >= ? AND first_game < ?", run->first, run->end);
        connection.run("DELETE FROM segment_blocks WHERE id >= ? AND id < ?", blockId(run->first, {}, 0),
                       blockId(run->end, {}, 0));
        writeSegment(connection, merged);
        connection.runScript("PRAGMA incremental_vacuum");
        writer.commitBatch();
    }
}

/// A name's id is its place in the table, so an unused one stays, as the empty text.
void forgetUnusedNames(Writer& writer, const Job& job)
{
    constexpr int nameColumns = 14;
    Connection& connection = writer.connection();
    std::vector<bool> isUsed(writer.state().names);
    Statement games = connection.prepare("SELECT rules, variant, event, site, date, round, white, black, result, "
                                         "white_elo, black_elo, eco, tag_order, title FROM games");
    while (games.step()) {
        stopIfAsked(job);
        for (int column = 0; column < nameColumns; ++column)
            isUsed.at(games.number<std::size_t>(column)) = true;
    }
    for (std::uint32_t id = 1; id < isUsed.size(); ++id) {
        if (!isUsed[id])
            connection.run("UPDATE names SET text = '' WHERE id = ?", id);
    }
    connection.run("DELETE FROM name_lookup");
    enterNamesFrom(connection, 0);
    connection.run("UPDATE sources SET file = '', member = '' "
                   "WHERE id NOT IN (SELECT DISTINCT source FROM games WHERE source NOT NULL)");
    ++writer.state().sweeps;
}

std::uint64_t bytesOfStore(Connection& connection)
{
    return static_cast<std::uint64_t>(connection.number("PRAGMA page_count") * connection.number("PRAGMA page_size"));
}

} // namespace

std::optional<GameRange> runToMerge(std::span<const GameRange> segments)
{
    constexpr std::size_t manySegments = 8;
    constexpr std::size_t severalSegments = 3;
    for (std::size_t first = 0; first < segments.size(); ++first) {
        const auto gamesUpTo = [&](std::size_t last) { return segments[last].end - segments[first].first; };
        std::optional<GameRange> longest;
        std::uint32_t largest = 0;
        for (std::size_t last = first; last < segments.size() && gamesUpTo(last) <= segmentCapacity; ++last) {
            largest = std::max(largest, segments[last].end - segments[last].first);
            const bool cannotGrow = last + 1 < segments.size() && gamesUpTo(last + 1) > segmentCapacity;
            if (last - first + 1 >= (cannotGrow ? severalSegments : manySegments) && 2 * largest <= gamesUpTo(last))
                longest = GameRange{segments[first].first, segments[last].end};
        }
        if (longest)
            return longest;
    }
    return std::nullopt;
}

void mergeFragments(Writer& writer, const Job& job)
{
    std::ignore = guarded({}, [&] { mergeRuns(writer, runToMerge, job); });
}

Result<CompactionReport> compact(const Library& library, const Job& job)
{
    return guarded(library.file(), [&] {
        Writer writer(library);
        const std::uint64_t before = bytesOfStore(writer.connection());
        mergeRuns(writer, runThatFits, job);
        job.report(writer.state().games, 1, 4);
        forgetUnusedNames(writer, job);
        job.report(writer.state().games, 2, 4);
        writer.commitAndPack(job);
        return CompactionReport{before, bytesOfStore(writer.connection())};
    });
}

} // namespace kifolio::db
