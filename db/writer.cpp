#include "db/writer.h"

#include "db/catalog.h"
#include "db/index_writer.h"
#include "db/name_lookup.h"

#include <fcntl.h>
#include <unistd.h>

namespace kifolio::db {
namespace {

WriteLock lockToChange(const Library& library)
{
    using enum std::filesystem::perms;
    if (library.hasVanished() && library.role() == Library::Role::Library)
        throw Failure(vanishedLibrary);
    if (library.hasVanished())
        throw Failure("the cache has been removed; reload the file");
    // An administrator could write all the same.
    if ((std::filesystem::status(library.file()).permissions() & (owner_write | group_write | others_write)) == none)
        throw Abandoned{{fmt::format("{} is read-only", library.file().string())}};
    return WriteLock::take(library.file());
}

} // namespace

bool needsRecovery(const StoreState& state)
{
    return state.writtenGames > state.games || state.indexVersion != indexVersion ||
           state.readerVersion < readerVersion;
}

Writer::Writer(const std::filesystem::path& file, WriteLock lock)
    : lock_(std::move(lock)), file_(std::filesystem::canonical(file)), connection_(file, Connection::Mode::Writing)
{
    connection_.runScript("PRAGMA synchronous = NORMAL; PRAGMA secure_delete = FAST; PRAGMA wal_autocheckpoint = 6000");
    // A newer program may have upgraded the file since it was opened.
    requireKnownFormat(connection_);
    begin();
    enteredNames_ = state_.names;
    if (state_.writtenGames > state_.games)
        sweep();
}

Writer::Writer(const Library& library) : Writer(library.file(), lockToChange(library)) {}

Writer::~Writer()
{
    finishFolding();
    transaction_.reset();
    std::ignore =
        guarded(file_, [&] { connection_.runScript("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)"); });
}

void Writer::begin()
{
    transaction_.emplace(connection_, Transaction::Kind::Write);
    state_ = readState(connection_);
    ++state_.revision;
}

void Writer::commitBatch()
{
    writeState(connection_, state_);
    finishFolding();
    transaction_->commit();
    begin();
}

void Writer::foldLogMeanwhile()
{
    if (!foldingConnection_)
        foldingConnection_.emplace(file_, Connection::Mode::Writing);
    // What fails here is done again by a later checkpoint.
    folding_ = std::async(std::launch::async, [this] {
        std::ignore = guarded(file_, [this] { foldingConnection_->runScript("PRAGMA wal_checkpoint(PASSIVE)"); });
    });
}

void Writer::finishFolding()
{
    if (folding_.valid())
        folding_.wait();
}

void Writer::commitAndPack(const Job& job)
{
    commit();
    transaction_.reset();
    connection_.runWatched("VACUUM", job, {state_.games, 0.75});
    begin();
}

void Writer::commit()
{
    enterNamesFrom(connection_, std::exchange(enteredNames_, state_.names));
    commitBatch();
    // This is all that "synchronous = FULL" adds, and that cannot be switched on inside a transaction.
    // SQLite holds no locks on the log, so opening it here is safe.
    const int log = open((file_.string() + "-wal").c_str(), O_RDONLY | O_CLOEXEC);
    if (log < 0)
        return;
    const bool isSynced = fdatasync(log) == 0;
    close(log);
    if (!isSynced)
        throw Failure("the disk did not confirm the write");
}

void Writer::sweep()
{
    begin();
    connection_.run("DELETE FROM games WHERE id >= ?", state_.games);
    connection_.run("DELETE FROM names WHERE id >= ?", state_.names);
    connection_.run("DELETE FROM sources WHERE id >= ?", state_.sources);
    dropIndexesFrom(connection_, state_.indexVersion == indexVersion ? state_.games : 0, state_.revision);
    state_.writtenGames = state_.games;
    ++state_.sweeps;
    connection_.runScript("PRAGMA incremental_vacuum");
    commitBatch();
}

void Writer::removeGames(const GameSet& games, const Job& job)
{
    for (std::uint32_t first = 0; first < state_.writtenGames; first += HeaderChunk::capacity) {
        const std::vector<GameId> ids = games.ids({first, first + HeaderChunk::capacity});
        if (ids.empty())
            continue;
        stopIfAsked(job);
        HeaderChunk chunk = readChunk(connection_, first / HeaderChunk::capacity);
        for (const GameId id : ids) {
            connection_.run("DELETE FROM games WHERE id = ?", id);
            chunk.erase(numberOf(id) - first);
        }
        writeChunk(connection_, first / HeaderChunk::capacity, chunk, state_.revision);
    }
    std::vector<GameRange> stale = readSegments(connection_, state_.writtenGames);
    std::erase_if(stale, [&](GameRange range) { return games.ids(range).empty(); });
    rebuildSegments(connection_, stale, job);
}

void Writer::rebuildIndexes(const Job& job)
{
    dropIndexesFrom(connection_, 0, state_.revision);
    NameTable names;
    names.catchUp(connection_);
    RowReader rows(connection_, names);
    IndexAppender indexes(connection_, state_, 0);
    for (std::uint32_t first = 0; first < state_.games; first += HeaderChunk::capacity) {
        stopIfAsked(job);
        rows.forEachGame(rows.idsIn({first, first + HeaderChunk::capacity}),
                         [&](const FoundGame& found, const GameNames& ids) {
                             indexes.add(GameId{found.number}, found.game, ids, factsOf(found.game));
                         });
        job.report(first, first, state_.games);
    }
    indexes.finish(state_.games);
    state_.indexVersion = indexVersion;
}

void Writer::bringUpToDate()
{
    const bool hasNewReadings = state_.readerVersion < readerVersion && rereadDamagedGames();
    if (hasNewReadings || state_.indexVersion != indexVersion)
        rebuildIndexes({});
    commit();
}

bool Writer::rereadDamagedGames()
{
    std::vector<GameId> damaged;
    for (Statement ids = connection_.prepare("SELECT id FROM games WHERE verbatim != '' ORDER BY id"); ids.step();)
        damaged.push_back(ids.number<GameId>(0));
    NameTable names;
    names.catchUp(connection_);
    RowReader reader(connection_, names);
    RowWriter writer(connection_);
    for (const GameId id : damaged) {
        FoundGame old;
        reader.forEachGame({&id, 1}, [&](FoundGame found, const GameNames&) { old = std::move(found); });
        const GameInfo& info = old.game.info;
        const Origin origin{.format = formatOf(info)};
        PackedGame game = readRecord({.text = info.verbatim, .line = old.location.line}, origin);
        game.info.textBefore = info.textBefore;
        game.info.textAfter = info.textAfter;
        writer.shareSource(id, old.location.origin);
        writer.write(id, game, old.location);
    }
    state_.names = writer.nameCount();
    state_.sources = writer.sourceCount();
    state_.readerVersion = readerVersion;
    return !damaged.empty();
}

} // namespace kifolio::db
