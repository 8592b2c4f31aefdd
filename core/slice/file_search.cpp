#include "core/slice/file_search.h"

#include "core/formats/pgn_reader.h"
#include "core/query/duplicates.h"
#include "core/query/evaluate.h"
#include "core/query/glance_verdict.h"

#include <unistd.h>

#include <cstdio>

namespace kifolio {
namespace {

/// Standard input in a nameless file, so that it can be read twice.
Result<std::shared_ptr<std::FILE>> spooledInput()
{
    std::FILE* opened = std::tmpfile();
    if (!opened)
        return failure("cannot make a temporary copy of standard input");
    const std::shared_ptr<std::FILE> spool(opened, std::fclose);
    std::vector<char> buffer(1 << 20);
    while (const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), stdin))
        std::fwrite(buffer.data(), 1, size, opened);
    if (std::fflush(opened) != 0 || std::ferror(opened) || dup2(fileno(opened), STDIN_FILENO) < 0)
        return failure("cannot make a temporary copy of standard input");
    lseek(STDIN_FILENO, 0, SEEK_SET);
    return spool;
}

/// By game number. Errors are left for the second pass to report.
Result<std::vector<bool>> duplicatesIn(FileScan scan, const Job& job)
{
    const bool readsInput = std::ranges::count(scan.files, "-") > 0;
    if (const auto spool = readsInput ? spooledInput() : nullptr; !spool)
        return passOn(spool);
    scan.onNotice = {};
    std::vector<DuplicateCandidate> games;
    const auto describeBatch = [](const RecordBatch& batch, std::uint32_t number) {
        std::vector<DuplicateCandidate> found;
        for (const Record& record : batch.records) {
            const PackedGame game = readRecord(record, *batch.origin);
            found.push_back(duplicateCandidate(number++, game, surnameOf(game.info.header(Header::White)),
                                               surnameOf(game.info.header(Header::Black))));
        }
        return found;
    };
    std::ignore = scanInParallel(scan, job, describeBatch, [&](std::vector<DuplicateCandidate> found) {
        std::ranges::move(found, std::back_inserter(games));
        return true;
    });
    if (readsInput)
        lseek(STDIN_FILENO, 0, SEEK_SET);
    std::vector<bool> isCopy(games.size());
    for (const DuplicatePair pair : findDuplicates(std::move(games)))
        isCopy[pair.copy] = true;
    return isCopy;
}

/// Hands over each batch's matches until `take` returns false.
Result<> streamMatches(const FileSearch& search, const Job& job,
                       const std::function<bool(std::vector<FoundGame>)>& take)
{
    struct Outcome {
        std::vector<FoundGame> games;
        std::vector<std::string> warnings;
    };
    const auto isCopy = asksForDuplicates(search.query) ? duplicatesIn(search.scan, job) : std::vector<bool>{};
    if (!isCopy)
        return passOn(isCopy);
    const auto filter = [&](const RecordBatch& batch, std::uint32_t number) {
        Outcome outcome;
        const bool glances =
            batch.origin->format == Format::Pgn && batch.origin->reading == Reading{} && gainsByGlance(search.query);
        pgn::Glance glance;
        for (const Record& record : batch.records) {
            if (glances && glance.lookAt(record) && verdictAtGlance(search.query, glance) == false) {
                ++number;
                continue;
            }
            PackedGame game = readRecord(record, *batch.origin);
            for (const Warning& warning : game.info.warnings)
                outcome.warnings.push_back(warningText(*batch.origin, warning));
            if (matches(search.query, game, number < isCopy->size() && (*isCopy)[number]))
                outcome.games.push_back({std::move(game), number, locationOf(record, batch), std::string(record.text)});
            ++number;
        }
        return outcome;
    };
    return scanInParallel(search.scan, job, filter, [&](Outcome outcome) {
        if (search.onWarning)
            std::ranges::for_each(outcome.warnings, search.onWarning);
        return take(std::move(outcome.games));
    });
}

Result<> findSorted(const FileSearch& search, SortOrder order, std::size_t limit, const GameSink& sink, const Job& job)
{
    std::vector<std::pair<SortKey, FoundGame>> kept;
    const auto sortAndTrim = [&] {
        std::ranges::stable_sort(
            kept, [&](const auto& a, const auto& b) { return comesBefore(a.first, b.first, order.descending); });
        kept.resize(std::min(kept.size(), limit));
    };
    Result<> scanned = streamMatches(search, job, [&](std::vector<FoundGame> games) {
        for (FoundGame& found : games)
            kept.emplace_back(sortKeyOf(order.field, found.game, found.number), std::move(found));
        if (kept.size() / 2 > limit)
            sortAndTrim();
        return true;
    });
    sortAndTrim();
    for (auto next = kept.begin(); next != kept.end() && !job.isStopped();) {
        std::vector<FoundGame> games;
        for (; next != kept.end() && games.size() < 1000; ++next)
            games.push_back(std::move(next->second));
        if (Result<> taken = sink(std::move(games)); !taken)
            return taken;
    }
    return job.isStopped() ? cancelled() : scanned;
}

Result<> streamHits(const FileSearch& search, const PositionSearch& wanted, const Job& job,
                    const std::function<void(const PackedGame&, const Hit&)>& visit)
{
    const PositionTerm term{{std::make_shared<PositionSearch>(wanted.rules(), wanted.pattern())}};
    FileSearch narrowed = search;
    narrowed.query = {Combination{Combination::Kind::All, {{term}, search.query}}};
    return streamMatches(narrowed, job, [&](const std::vector<FoundGame>& games) {
        for (const FoundGame& found : games)
            visit(found.game, *wanted.find(found.game.info.rules, found.game.line()));
        return true;
    });
}

} // namespace

std::string warningText(const Origin& origin, const Warning& warning)
{
    return fmt::format("{}:{}: {}", origin.name(), warning.line, warning.reason);
}

Result<> findInFiles(const FileSearch& search, SortOrder order, std::optional<std::size_t> limit, const GameSink& sink,
                     const Job& job)
{
    std::size_t wanted = limit.value_or(std::numeric_limits<std::size_t>::max());
    if (order != SortOrder{})
        return findSorted(search, order, wanted, sink, job);
    Result<> taken;
    const Result<> scanned = streamMatches(search, job, [&](std::vector<FoundGame> games) {
        games.resize(std::min(games.size(), wanted));
        wanted -= games.size();
        taken = sink(std::move(games));
        return taken && wanted > 0;
    });
    return taken ? scanned : taken;
}

Result<MoveTally> exploreFiles(const FileSearch& search, const Position& position, const Job& job)
{
    const PositionSearch wanted(position);
    if (wanted.shape())
        return exploreFiles(search, wanted, job);
    MoveTally tally;
    const Result<> scanned = streamHits(search, wanted, job, [&](const PackedGame& game, const Hit& hit) {
        tally.add(hit.next, GameTally::of(factsOf(game), position.turn(), false, false));
    });
    if (!scanned)
        return passOn(scanned);
    tally.finish(position);
    return tally;
}

Result<MoveTally> exploreFiles(const FileSearch& search, const PositionSearch& wanted, const Job& job)
{
    MoveTally tally;
    const Result<> scanned =
        streamHits(search, wanted, job, [&](const PackedGame& game, const Hit& hit) { tally.add(hit, factsOf(game)); });
    if (!scanned)
        return passOn(scanned);
    tally.finish(**wanted.rules().startPosition());
    return tally;
}

Result<Game> growJosekiTree(const FileSearch& search, const PositionSearch& wanted, JosekiLimits limits, const Job& job)
{
    JosekiTree tree(wanted.rules(), std::get<Shape>(wanted.pattern()), limits);
    const Result<> scanned = streamHits(search, wanted, job, [&](const PackedGame& game, const Hit& hit) {
        tree.add(*game.info.rules, game.line(), hit, factsOf(game));
    });
    return scanned.map([&] { return tree.game(); });
}

} // namespace kifolio
