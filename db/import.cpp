#include "db/import.h"

#include "db/export.h"
#include "db/importer.h"

namespace kifolio::db {
namespace {

Result<ImportReport> importWith(const Library& library, const ImportOptions& options, const Job& job,
                                const std::function<void(Importer&)>& addGames)
{
    std::optional<Writer> writer;
    auto report = guarded(library.file(), [&] {
        Importer importer(writer.emplace(library.file()), options, job);
        addGames(importer);
        return importer.publish();
    });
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

} // namespace

Result<ImportReport> importFiles(const Library& library, std::span<const std::filesystem::path> inputs,
                                 const ImportOptions& options, const Job& job)
{
    return importWith(library, options, job, [&](Importer& importer) {
        while (!inputs.empty()) {
            const auto fileCount =
                static_cast<std::size_t>(std::ranges::find_if(inputs, isLibraryPath) - inputs.begin());
            if (fileCount > 0) {
                const FileScan scan{
                    valueOrAbandon(gameFilesIn(inputs.first(fileCount))), {options.encoding}, options.onNotice};
                valueOrAbandon(importer.addFiles(scan, job));
            } else {
                const std::shared_ptr<Library> other = valueOrAbandon(Library::open(inputs.front()));
                const std::vector<GameId> games = valueOrAbandon(other->catalog())->games().ids();
                valueOrAbandon(readGames(*other, games, sinkInto(importer, library), job));
            }
            inputs = inputs.subspan(std::max<std::size_t>(fileCount, 1));
        }
    });
}

Result<ImportReport> importGames(const Library& library, const std::function<Result<>(const GameSink&)>& produce,
                                 const ImportOptions& options, const Job& job)
{
    return importWith(library, options, job,
                      [&](Importer& importer) { valueOrAbandon(produce(sinkInto(importer, library))); });
}

} // namespace kifolio::db
