#include "db/import.h"

#include "db/compaction.h"
#include "db/export.h"
#include "db/importer.h"

#include <fmt/format.h>

#include <sstream>

namespace kifolio::db {
namespace {

Result<ImportReport> importWith(const Library& library, const ImportOptions& options, const Job& job,
                                const std::function<void(Importer&)>& addGames)
{
    std::optional<Writer> writer;
    auto report = guarded(library.file(), [&] {
        Importer importer(writer.emplace(library), options, job);
        addGames(importer);
        return importer.publish();
    });
    if (report)
        mergeFragments(*writer, job);
    // If this fails too, the next opening sweeps.
    if (!report && writer)
        std::ignore = guarded(library.file(), [&] { writer->sweep(); });
    return report;
}

GameSink sinkInto(Importer& importer, const Library& library)
{
    return [&](const std::vector<FoundGame>& games) {
        return guarded(library.file(), [&] {
            for (const FoundGame& found : games)
                importer.add(found, factsOf(found.game));
            importer.endBatch();
        });
    };
}

/// Returns what could not be read, and throws what could not be written.
Result<> addLibrary(const std::filesystem::path& file, const GameSink& sink, const Job& job)
{
    Result<> written;
    const auto write = [&](std::vector<FoundGame> games) { return written = sink(std::move(games)); };
    Result<> read = Library::open(file).and_then([&](const std::shared_ptr<Library>& other) {
        return other->catalog().and_then(
            [&](const auto& catalog) { return readGames(*other, catalog->games().ids(), write, job); });
    });
    valueOrAbandon(written);
    return read;
}

} // namespace

Result<ImportReport> importFiles(const Library& library, std::span<const std::filesystem::path> inputs,
                                 const ImportOptions& options, const Job& job)
{
    std::vector<std::string> unreadable;
    const auto note = [&](const Result<>& read) {
        stopIfAsked(job);
        std::istringstream lines(read ? "" : read.error().message);
        for (std::string line; std::getline(lines, line);)
            unreadable.push_back(line);
    };
    auto report = importWith(library, options, job, [&](Importer& importer) {
        FileScan scan{{}, {options.reading}, options.onNotice};
        const auto addWaitingFiles = [&] {
            note(importer.addFiles(scan, job));
            scan.files.clear();
        };
        for (const std::filesystem::path& input : inputs) {
            if (isLibraryPath(input)) {
                addWaitingFiles();
                note(addLibrary(input, sinkInto(importer, library), job));
            } else {
                note(gameFilesIn(input).map(
                    [&](const auto& files) { scan.files.insert(scan.files.end(), files.begin(), files.end()); }));
            }
        }
        addWaitingFiles();
    });
    if (report && report->games + report->duplicates == 0 && !unreadable.empty())
        return failure("{}", fmt::join(unreadable, "\n"));
    if (report)
        report->unreadable = std::move(unreadable);
    return report;
}

Result<ImportReport> importGames(const Library& library, const std::function<Result<>(const GameSink&)>& produce,
                                 const ImportOptions& options, const Job& job)
{
    return importWith(library, options, job,
                      [&](Importer& importer) { valueOrAbandon(produce(sinkInto(importer, library))); });
}

} // namespace kifolio::db
