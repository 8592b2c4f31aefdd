#include "db/verify.h"

#include "db/index_writer.h"
#include "db/snapshot.h"
#include "db/writer.h"

namespace kifolio::db {
namespace {

/// What is wrong with the games of one header chunk, or with their headers.
std::vector<std::string> checkGames(const Catalog& catalog, GameRange range,
                                    const std::vector<std::pair<FoundGame, GameNames>>& rows)
{
    std::vector<std::string> problems;
    bool headersAgree = catalog.games().ids(range).size() == rows.size();
    for (const auto& [found, names] : rows) {
        const GameId id{found.number};
        if (!decodesWhole(found.game))
            problems.push_back(fmt::format("{}: game {} cannot be read", corruptedLibrary, found.number + 1));
        headersAgree = headersAgree && catalog.games().contains(id) && catalog.namesOf(id) == names &&
                       catalog.facts(id) == factsOf(found.game);
    }
    if (!headersAgree)
        problems.push_back(fmt::format("{}: that of headers disagrees with games {} to {}", corruptedIndexes,
                                       range.first + 1, range.end));
    return problems;
}

bool isStored(Connection& connection, const Segment& segment)
{
    Statement rows = connection.prepare("SELECT id, data FROM segment_blocks WHERE id >= ? AND id < ? ORDER BY id");
    rows.with(blockId(segment.games.first, {}, 0), blockId(segment.games.first + 1, {}, 0));
    const auto comesNext = [&](const SegmentBlock& block) {
        return rows.step() && rows.number(0) == block.id && rows.bytes(1) == block.data;
    };
    return std::ranges::all_of(segment.blocks, comesNext) && !rows.step();
}

void checkHeaders(Snapshot& snapshot, Verdict& verdict, const Job& job)
{
    const std::uint32_t end = snapshot.catalog->unindexed().end;
    OrderedWork<std::vector<std::string>> checking(
        [&](std::vector<std::string> problems) { std::ranges::move(problems, std::back_inserter(verdict.problems)); });
    for (std::uint32_t first = 0; first < end; first += HeaderChunk::capacity) {
        stopIfAsked(job);
        const GameRange range{first, std::min(end, first + HeaderChunk::capacity)};
        std::vector<std::pair<FoundGame, GameNames>> rows;
        snapshot.rows.forEachGame(snapshot.rows.idsIn(range), [&](FoundGame found, const GameNames& names) {
            rows.emplace_back(std::move(found), names);
        });
        verdict.games += rows.size();
        checking.add(
            [&snapshot, range, games = std::move(rows)] { return checkGames(*snapshot.catalog, range, games); });
        job.report(range.end, range.end, 2ULL * end);
    }
    checking.finish();
}

void checkPositions(Snapshot& snapshot, Verdict& verdict, const Job& job)
{
    const auto complain = [&](GameRange range) {
        verdict.problems.push_back(fmt::format("{}: that of positions disagrees with games {} to {}", corruptedIndexes,
                                               range.first + 1, range.end));
    };
    const GameRange unindexed = snapshot.catalog->unindexed();
    const auto compare = [&](const Segment& segment) {
        if (!isStored(snapshot.connection, segment))
            complain(segment.games);
    };
    OrderedWork<Segment> building(compare, 1);
    for (const GameRange range : snapshot.catalog->segments()) {
        stopIfAsked(job);
        building.add([lines = collectLines(snapshot.connection, range), range]() mutable {
            return std::move(lines).build(range.end);
        });
        job.report(verdict.games, std::uint64_t{unindexed.end} + range.end, 2ULL * unindexed.end);
    }
    building.finish();
    if (unindexed.first != unindexed.end)
        complain(unindexed);
}

} // namespace

bool decodesWhole(const PackedGame& game)
{
    const Rules* rules = game.info.rules;
    if (rules && (!rules->startPosition(game.info.start) ||
                  rules->packLine(game.info.start, rules->unpackLine(game.line())) != game.steps))
        return false;
    return game.notes.empty() || unpack(game).has_value();
}

Result<Verdict> verify(const Library& library, const Job& job)
{
    return readFrom(library, [&](Snapshot& snapshot) {
        Verdict verdict;
        for (Statement rows = snapshot.connection.prepare("PRAGMA integrity_check(10)"); rows.step();) {
            if (rows.bytes(0) != "ok")
                verdict.problems.push_back(fmt::format("{}: {}", corruptedLibrary, rows.bytes(0)));
        }
        if (verdict.problems.empty()) {
            checkHeaders(snapshot, verdict, job);
            checkPositions(snapshot, verdict, job);
        }
        return verdict;
    });
}

Result<> rebuildIndexes(const Library& library, const Job& job)
{
    return guarded(library.file(), [&] {
        Writer writer(library);
        writer.rebuildIndexes(job);
        writer.commit();
    });
}

} // namespace kifolio::db
