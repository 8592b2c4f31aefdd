#include "db/export.h"

#include "db/file_extent.h"
#include "db/snapshot.h"
#include "db/source_bytes.h"

namespace kifolio::db {
namespace {

using Producer = std::function<Result<>(const GameSink&)>;

Result<SaveReport> saveIntoLibrary(const Producer& produce, const SliceTarget& target, const ImportOptions& options,
                                   const Job& job)
{
    if (!std::holds_alternative<std::monostate>(target.split))
        return failure("games can be split into files, but not into libraries");
    if (std::error_code error; target.ifExists != IfExists::Append && std::filesystem::exists(target.file, error))
        return failure("{} exists, and a library is never replaced; append to it instead", target.file.string());
    return Library::openOrCreate(target.file)
        .and_then([&](const auto& library) { return importGames(*library, produce, options, job); })
        .map([&](const ImportReport& report) {
            return SaveReport{report.games, report.duplicates, {target.file}};
        });
}

} // namespace

Result<FoundGame> readGame(const Library& library, GameId id)
{
    return readFrom(library, [&](Snapshot& snapshot) {
        std::optional<FoundGame> game;
        snapshot.rows.forEachGame({&id, 1}, [&](FoundGame found, const GameNames&) { game = std::move(found); });
        if (!game)
            throw Failure(fmt::format("game {} is no longer there", numberOf(id) + 1));
        return std::move(*game);
    });
}

Result<FileInfo> readFileInfo(const Library& library, GameId id)
{
    const auto first =
        readFrom(library, [&](Snapshot& snapshot) { return firstGameOfFile(snapshot.connection, library.role(), id); });
    return first.and_then([&](GameId found) { return readGame(library, found); }).map([](const FoundGame& found) {
        return fileInfoOf(found.game.info);
    });
}

Result<> readGames(const Library& library, std::span<const GameId> games, const GameSink& sink, const Job& job)
{
    return readFrom(library, [&](Snapshot& snapshot) {
        constexpr std::size_t gamesABatch = 1024;
        std::optional<SourceBytes> originals;
        if (library.role() == Library::Role::Cache)
            originals.emplace(snapshot, games, job);
        for (std::size_t first = 0; first < games.size(); first += gamesABatch) {
            stopIfAsked(job);
            const std::span<const GameId> ids = games.subspan(first, std::min(gamesABatch, games.size() - first));
            std::vector<FoundGame> batch;
            batch.reserve(ids.size());
            snapshot.rows.forEachGame(ids, [&](FoundGame found, const GameNames&) {
                if (originals)
                    found.bytes = originals->read(found.location);
                batch.push_back(std::move(found));
            });
            valueOrAbandon(sink(std::move(batch)));
            job.report(first, first, games.size());
        }
    });
}

Result<SaveReport> saveGames(const Producer& produce, const SliceTarget& target, const ImportOptions& options,
                             const Job& job)
{
    if (isLibraryPath(target.file))
        return saveIntoLibrary(produce, target, options, job);
    auto writer = SliceWriter::open(target);
    if (!writer)
        return passOn(writer);
    std::uint32_t count = 0;
    const auto write = [&](std::vector<FoundGame> games) {
        count += games.size();
        return writer->write(std::move(games));
    };
    return produce(write).and_then([&] { return writer->commit(); }).map([&](std::vector<std::filesystem::path> files) {
        return SaveReport{count, 0, std::move(files)};
    });
}

} // namespace kifolio::db
