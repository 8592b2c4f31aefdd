#include "db/schema.h"

#include "core/formats/record.h"
#include "db/game_set.h"

#include <array>

namespace kifolio::db {
namespace {

constexpr std::int64_t applicationId = 0x4B69666F; // "Kifo"

/// Entry n takes a store from user_version n to n + 1. A released entry never changes.
constexpr std::array migrations{R"(
    CREATE TABLE state (games INT, names INT, sources INT, written_games INT, revision INT, sweeps INT,
                        index_version INT, reader_version INT);
    INSERT INTO state VALUES (0, 1, 0, 0, 0, 0, 0, 0);
    CREATE TABLE names (id INTEGER PRIMARY KEY, text TEXT NOT NULL);
    INSERT INTO names VALUES (0, '');
    CREATE TABLE sources (id INTEGER PRIMARY KEY, file TEXT, member TEXT, format INT, storage INT, compressed INT);
    CREATE TABLE games (
        id INTEGER PRIMARY KEY, rules INT, start TEXT, steps BLOB, variant INT, outcome INT,
        event INT, site INT, date INT, round INT, white INT, black INT, result INT,
        white_elo INT, black_elo INT, eco INT, tag_order INT, other_tags TEXT,
        source INT, source_line INT, source_offset INT, source_size INT, remarks BLOB, notes BLOB, verbatim TEXT,
        title INT, checksum INT);
    CREATE TABLE aliases (spelling TEXT PRIMARY KEY, player TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE cached_files (id INTEGER PRIMARY KEY, file TEXT, size INT, modified INT, hash INT);
    CREATE TABLE cache_notices (text TEXT);

    CREATE TABLE header_chunks (id INTEGER PRIMARY KEY, revision INT, data BLOB);
    CREATE TABLE segments (first_game INTEGER PRIMARY KEY, games INT);
    CREATE TABLE segment_blocks (id INTEGER PRIMARY KEY, data BLOB);
    CREATE TABLE name_lookup (id INTEGER PRIMARY KEY, name INT);

    CREATE VIEW game_headers AS SELECT
        games.id + 1 AS number,
        (SELECT text FROM names WHERE id = variant) AS variant,
        (SELECT text FROM names WHERE id = event) AS event,
        (SELECT text FROM names WHERE id = site) AS site,
        (SELECT text FROM names WHERE id = date) AS date,
        (SELECT text FROM names WHERE id = round) AS round,
        (SELECT text FROM names WHERE id = white) AS white,
        (SELECT text FROM names WHERE id = black) AS black,
        (SELECT text FROM names WHERE id = result) AS result,
        (SELECT nullif(CAST(text AS INT), 0) FROM names WHERE id = white_elo AND text GLOB '[0-9][0-9][0-9]*')
            AS white_elo,
        (SELECT nullif(CAST(text AS INT), 0) FROM names WHERE id = black_elo AND text GLOB '[0-9][0-9][0-9]*')
            AS black_elo,
        (SELECT text FROM names WHERE id = white_elo) AS white_strength,
        (SELECT text FROM names WHERE id = black_elo) AS black_strength,
        (SELECT text FROM names WHERE id = eco) AS eco,
        other_tags
        FROM games WHERE games.id < (SELECT state.games FROM state);
)"};

/// 0 for an empty file.
std::size_t formatVersionOf(Connection& connection)
{
    const std::int64_t version = connection.number("PRAGMA user_version");
    const bool isEmpty = version == 0 && connection.number("SELECT count(*) FROM sqlite_schema") == 0;
    if (!isEmpty && (connection.number("PRAGMA application_id") != applicationId || version < 1))
        throw Failure("this is not a Kifolio library");
    if (version > std::ssize(migrations))
        throw Failure(fmt::format("this library is from a newer Kifolio (format {}); please upgrade", version));
    return static_cast<std::size_t>(version);
}

// Places in SQLite's file header.
constexpr std::size_t pageSizePlace = 16;
constexpr std::size_t journalModePlace = 18;
constexpr std::size_t pageCountPlace = 28;

} // namespace

void requireKnownFormat(Connection& connection)
{
    std::ignore = formatVersionOf(connection);
}

std::string emptyLibrary()
{
    Connection connection({}, Connection::Mode::InMemory);
    migrate(connection);
    // A database in memory cannot be put into WAL mode.
    return connection.serialized().replace(journalModePlace, 2, "\2\2");
}

std::string firstPageOfAnyLibrary()
{
    std::string page = emptyLibrary();
    page.resize(static_cast<std::size_t>(static_cast<unsigned char>(page[pageSizePlace])) << 8);
    return page.replace(pageCountPlace, 4, 4, '\0');
}

void migrate(Connection& connection)
{
    if (formatVersionOf(connection) == migrations.size())
        return;
    connection.runScript("PRAGMA page_size = 8192; PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL");
    Transaction transaction(connection, Transaction::Kind::Write);
    const std::size_t version = formatVersionOf(connection);
    for (std::size_t next = version; next < migrations.size(); ++next)
        connection.runScript(migrations.at(next));
    if (version == 0)
        connection.run("UPDATE state SET index_version = ?, reader_version = ?", indexVersion, readerVersion);
    connection.runScript(
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId, migrations.size()));
    transaction.commit();
}

StoreState readState(Connection& connection)
{
    Statement row = connection.prepare(
        "SELECT games, names, sources, written_games, revision, sweeps, index_version, reader_version FROM state");
    if (!row.step())
        failAsWrecked("its state is missing");
    const auto isCount = [&](int column) { return row.number(column) >= 0 && row.number(column) <= mostGames; };
    if (!isCount(0) || !isCount(1) || !isCount(2) || !isCount(3) || row.number(3) < row.number(0) || row.number(1) < 1)
        failAsWrecked("its counts cannot be right");
    const auto count = [&](int column) { return row.number<std::uint32_t>(column); };
    return {count(0),      count(1),      count(2),           count(3),
            row.number(4), row.number(5), row.number<int>(6), row.number<int>(7)};
}

void writeState(Connection& connection, const StoreState& state)
{
    connection.run("UPDATE state SET games = ?, names = ?, sources = ?, written_games = ?, revision = ?, sweeps = ?, "
                   "index_version = ?, reader_version = ?",
                   state.games, state.names, state.sources, state.writtenGames, state.revision, state.sweeps,
                   state.indexVersion, state.readerVersion);
}

} // namespace kifolio::db
