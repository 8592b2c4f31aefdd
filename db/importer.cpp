#include "db/importer.h"

#include "core/query/traced_facts.h"
#include "core/slice/file_search.h"
#include "db/duplicate_scan.h"
#include "db/inheritance.h"

namespace kifolio::db {

Importer::Importer(Writer& writer, const ImportOptions& options, const Job& job)
    : writer_(writer), options_(options), job_(job), rows_(writer.connection()),
      indexes_(writer.connection(), writer.state(), writer.state().games)
{
}

void Importer::add(const FoundGame& found, const GameFacts& facts, std::optional<LineKeys> keys)
{
    if (writer_.state().writtenGames >= mostGames)
        throw Failure(fmt::format("a library holds {} games at most", mostGames));
    const GameId id{writer_.state().writtenGames++};
    indexes_.add(id, found.game, rows_.write(id, found.game, found.location), facts, keys);
    if (facts.isDamaged)
        damaged_.insert(id);
}

Result<> Importer::addFiles(const FileScan& scan, const Job& job, std::uint32_t skipped)
{
    struct Batch {
        std::vector<std::pair<FoundGame, GameFacts>> games;
        LineKeyList keys;
    };
    const auto read = [skipped](const RecordBatch& records, std::uint32_t number) {
        Batch batch;
        batch.games.reserve(records.records.size());
        LineTrace trace;
        for (const Record& record : records.records) {
            if (number++ < skipped)
                continue;
            PackedGame game = readRecord(record, *records.origin);
            const GameFacts facts = factsOf(game, trace);
            game.info.rules ? batch.keys.add(*game.info.rules, trace) : batch.keys.add({});
            batch.games.emplace_back(FoundGame{.game = std::move(game), .location = locationOf(record, records)},
                                     facts);
        }
        return batch;
    };
    const auto write = [&](const Batch& batch) {
        for (std::size_t line = 0; const auto& [found, facts] : batch.games) {
            add(found, facts, batch.keys[line++]);
            for (const Warning& warning : found.game.info.warnings) {
                if (options_.onWarning)
                    options_.onWarning(warningText(*found.location.origin, warning));
            }
        }
        endBatch();
        return true;
    };
    // Enough to keep the other cores busy while this thread waits for the disk.
    constexpr std::size_t megabytesAhead = 20;
    Result<> outcome = scanInParallel(scan, job, read, write, megabytesAhead);
    stopIfAsked(job_);
    return outcome;
}

void Importer::endBatch()
{
    constexpr std::chrono::milliseconds interval{300};
    stopIfAsked(job_);
    if (std::chrono::steady_clock::now() - lastCommit_ < interval)
        return;
    indexes_.flush();
    writer_.commitBatch();
    writer_.foldLogMeanwhile();
    lastCommit_ = std::chrono::steady_clock::now();
}

ImportReport Importer::publish()
{
    StoreState& state = writer_.state();
    indexes_.finish(state.writtenGames);
    GameSet copies;
    if (options_.skipDuplicates) {
        const auto catalog = std::make_shared<Catalog>(writer_.connection(), state, true, nullptr);
        Snapshot snapshot{writer_.connection(), catalog, {writer_.connection(), catalog->names()}};
        for (const DuplicatePair pair : scanForDuplicates(snapshot, job_)) {
            if (pair.copy < state.games)
                continue;
            const GameId copy{pair.copy};
            copies.insert(copy);
            // Two games can begin alike, so these are worth a look.
            if (options_.onWarning && catalog->facts(copy).plies < catalog->facts(GameId{pair.keeper}).plies) {
                snapshot.rows.forEachGame({&copy, 1}, [&](const FoundGame& found, const GameNames&) {
                    const std::string reason = fmt::format("left out as a cut-short copy of game {}", pair.keeper + 1);
                    const Location& place = found.location;
                    options_.onWarning(place.origin ? warningText(*place.origin, {place.line, reason}) : reason);
                });
            }
        }
        handOnFileInfo(writer_.connection(), rows_, copies);
        writer_.removeGames(copies, {job_.stop});
        damaged_.remove(copies);
    }
    stopIfAsked(job_);
    const auto skipped = static_cast<std::uint32_t>(copies.size());
    ImportReport report{state.writtenGames - state.games - skipped, static_cast<std::uint32_t>(damaged_.size()),
                        skipped};
    state.games = state.writtenGames;
    state.names = rows_.nameCount();
    state.sources = rows_.sourceCount();
    writer_.commit();
    return report;
}

} // namespace kifolio::db
