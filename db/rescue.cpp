#include "db/rescue.h"

#include "core/formats/output_file.h"
#include "db/import.h"
#include "db/snapshot.h"
#include "db/verify.h"
#include "db/writer.h"

#include <fstream>

namespace kifolio::db {
namespace {

/// A corrupted library, opened as far as that can be done.
class Wreck {
public:
    /// Any copy that it needs is made beside `near`.
    Wreck(const std::filesystem::path& file, const std::filesystem::path& near)
    {
        const Result<> opened = guarded(file, [&] { open(file); });
        if (opened)
            return;
        connection_.reset();
        if (std::ifstream input(file, std::ios::binary); !input || isFromNewerVersion(opened.error()))
            throw Abandoned{opened.error()};
        // The first page only says where the tables begin, which is the same in every library.
        copy_ = valueOrAbandon(OutputFile::open(near, IfExists::Refuse));
        const std::string page = firstPageOfAnyLibrary();
        valueOrAbandon(copy_->write(page));
        std::ifstream input(file, std::ios::binary);
        input.seekg(std::ssize(page));
        for (std::string block(1 << 20, '\0'); input.read(block.data(), std::ssize(block)).gcount() > 0;)
            valueOrAbandon(copy_->write({block.data(), static_cast<std::size_t>(input.gcount())}));
        valueOrAbandon(copy_->pause());
        open(copy_->temporary());
    }

    Connection& connection() { return *connection_; }

private:
    static bool isFromNewerVersion(const Error& error) { return error.message.ends_with("please upgrade"); }

    void open(const std::filesystem::path& file)
    {
        connection_.emplace(file, Connection::Mode::Wrecked);
        requireKnownFormat(*connection_);
        for (const char* sql : {"SELECT * FROM games", "SELECT * FROM names", "SELECT * FROM sources"})
            std::ignore = connection_->prepare(sql);
    }

    std::unique_ptr<OutputFile> copy_;
    std::optional<Connection> connection_;
};

/// Copies the rows with ids below `end`, feeling its way past bad pages.
void copyReadableRows(Statement from, Statement to, std::uint32_t end, const Job& job)
{
    // More than lie below any one page but the root.
    constexpr std::uint32_t longestGap = 200'000;

    std::uint32_t next = 0;
    const auto step = [&]() -> std::optional<bool> {
        try {
            return from.step();
        } catch (const Failure&) {
            return std::nullopt;
        }
    };
    for (std::uint32_t gap = 0; next < end && gap < longestGap; ++next, ++gap) {
        stopIfAsked(job);
        from.with(next);
        std::optional<bool> hasRow;
        while ((hasRow = step()).value_or(false)) {
            stopIfAsked(job);
            const std::int64_t id = from.number(0);
            if (id < 0 || id >= end)
                continue;
            to.withRow(from).step();
            if (id >= next) {
                next = static_cast<std::uint32_t>(id) + 1;
                gap = 0;
            }
            if (id % 4096 == 0)
                job.report(next, next, end);
        }
        if (hasRow)
            return;
    }
}

/// Where the index of headers cannot tell, deleted games count too.
std::uint32_t mostGamesIn(Connection& wreck, std::uint32_t end)
{
    std::uint32_t games = 0;
    for (std::uint32_t first = 0; first < end; first += HeaderChunk::capacity) {
        const auto count = [&] {
            Statement row = wreck.prepare("SELECT data FROM header_chunks WHERE id = ?");
            const ChunkOutline outline =
                ChunkOutline::of(row.with(first / HeaderChunk::capacity).step() ? row.bytes(0) : "");
            return std::transform_reduce(
                outline.present.begin(), outline.present.end(), 0U, std::plus{},
                [](std::uint64_t bits) { return static_cast<std::uint32_t>(std::popcount(bits)); });
        };
        games += std::min(end - first, guarded({}, count).value_or(HeaderChunk::capacity));
    }
    return games;
}

/// Leaves the games that can be read, and lets the altered ones go unchecked from now on.
RescueReport siftGames(Writer& writer, const Job& job)
{
    Connection& connection = writer.connection();
    NameTable names;
    names.catchUp(connection);
    RowReader rows(connection, names);
    const auto isReadable = [&](GameId id) {
        bool isWhole = false;
        const auto check = [&](const FoundGame& found, const GameNames&) { isWhole = decodesWhole(found.game); };
        return guarded({}, [&] { rows.forEachGame({&id, 1}, check); }) && isWhole;
    };
    RescueReport report;
    for (const GameId id : rows.idsIn({0, writer.state().games})) {
        stopIfAsked(job);
        if (!isReadable(id)) {
            connection.run("UPDATE games SET checksum = 'none' WHERE id = ?", id);
            if (!isReadable(id)) {
                connection.run("DELETE FROM games WHERE id = ?", id);

                continue;
            }
            report.altered.push_back(id);
        }
        job.report(++report.games, numberOf(id), writer.state().games);
    }
    return report;
}

RescueReport copyFromWreck(Connection& wreck, std::uintmax_t wreckSize, Writer& writer, const Job& job)
{
    Connection& fresh = writer.connection();
    StoreState& state = writer.state();
    // Without the state, only the file's size says which ids are too large to be true.
    const auto guess = static_cast<std::uint32_t>(std::min<std::uintmax_t>(wreckSize / 8, mostGames));
    const Result<StoreState> known = guarded({}, [&] { return readState(wreck); });
    const StoreState old = known.value_or(StoreState{.games = guess, .names = guess, .sources = guess});

    copyReadableRows(wreck.prepare("SELECT id, coalesce(text, '?') FROM names WHERE id >= ? ORDER BY id"),
                     fresh.prepare("INSERT OR IGNORE INTO names VALUES (?, ?)"), old.names, {job.stop});
    copyReadableRows(wreck.prepare("SELECT * FROM sources WHERE id >= ? ORDER BY id"),
                     fresh.prepare("INSERT OR IGNORE INTO sources VALUES (?, ?, ?, ?, ?, ?)"), old.sources, {job.stop});
    copyReadableRows(
        wreck.prepare("SELECT * FROM games WHERE id >= ? ORDER BY id"),
        fresh.prepare("INSERT OR IGNORE INTO games VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)"),
        old.games, job);
    std::ignore = guarded({}, [&] {
        Statement to = fresh.prepare("INSERT OR IGNORE INTO aliases VALUES (?, ?)");
        for (Statement from = wreck.prepare("SELECT * FROM aliases"); from.step();)
            to.withRow(from).step();
    });

    const auto endOf = [&](const char* sql) { return static_cast<std::uint32_t>(fresh.number(sql)); };
    state.games = state.writtenGames = endOf("SELECT max(id) + 1 FROM games");
    state.names = std::max(endOf("SELECT max(id) + 1 FROM names"), known ? old.names : 0);
    for (std::uint32_t id = 0; id < state.names; ++id)
        fresh.run("INSERT OR IGNORE INTO names VALUES (?, '?')", id);
    // Later names and sources must not be taken for those that were lost.
    state.sources = std::max(endOf("SELECT max(id) + 1 FROM sources"), known ? old.sources : 0);
    for (std::uint32_t id = 0; id < state.sources; ++id)
        fresh.run("INSERT OR IGNORE INTO sources VALUES (?, '?', '', 0, 0, 0)", id);

    RescueReport report = siftGames(writer, job);
    if (known)
        report.lost = std::max(mostGamesIn(wreck, old.games), report.games) - report.games;
    return report;
}

/// Makes a library, and removes it again unless `fill` succeeds.
template <typename Fill>
auto fillNewLibrary(const std::filesystem::path& file, Fill fill)
{
    if (std::filesystem::exists(file))
        throw Abandoned{{fmt::format("{} exists; name a new library", file.string())}};
    auto filled = guarded(file, [&] { return fill(*valueOrAbandon(Library::openOrCreate(file))); });
    if (!filled)
        removeStore(file);
    return valueOrAbandon(std::move(filled));
}

} // namespace

Corruption corruptionIn(const Error& error)
{
    const auto says = [&](std::string_view words) { return error.message.find(words) != std::string::npos; };
    return says(corruptedIndexes)   ? Corruption::OfIndexes
           : says(corruptedLibrary) ? Corruption::OfGames
                                    : Corruption::None;
}

Result<RescueReport> rescue(const std::filesystem::path& corrupted, const std::filesystem::path& fresh, const Job& job)
{
    return guarded(corrupted, [&] {
        Wreck wreck(corrupted, fresh);
        return fillNewLibrary(fresh, [&](const Library& library) {
            Writer writer(library);
            RescueReport report = copyFromWreck(wreck.connection(), std::filesystem::file_size(corrupted), writer, job);
            if (report.games == 0)
                throw Abandoned{{fmt::format("{}: no game could be rescued", corrupted.string())}};
            writer.rebuildIndexes(job);
            writer.commit();
            return report;
        });
    });
}

Result<std::uint32_t> copyOpenGames(const Library& library, const std::filesystem::path& fresh, const Job& job)
{
    const auto produce = [&](const GameSink& sink) {
        return readFrom(library, [&](Snapshot& snapshot) {
            const std::uint32_t end = snapshot.catalog->unindexed().end;
            for (std::uint32_t first = 0; first < end; first += HeaderChunk::capacity) {
                std::vector<FoundGame> batch;
                snapshot.rows.forEachGame(
                    snapshot.catalog->games().ids({first, first + HeaderChunk::capacity}),
                    [&](FoundGame found, const GameNames&) { batch.push_back(std::move(found)); });
                valueOrAbandon(sink(std::move(batch)));
                job.report(first, first, end);
            }
        });
    };
    return guarded(fresh, [&] {
        return fillNewLibrary(
            fresh, [&](const Library& copy) { return valueOrAbandon(importGames(copy, produce, {}, job)).games; });
    });
}

} // namespace kifolio::db
