#include "db/progress.h"

#include "core/formats/game_writer.h"
#include "db/failure.h"
#include "db/sqlite.h"

#include <cmath>

namespace kifolio::db {
namespace {

using training::Card;
using training::Day;
using training::Grade;

constexpr std::int64_t progressApplicationId = 0x4B465052; // "KFPR"
constexpr double million = 1e6;

/// The file's version is the number of these that have been run.
constexpr std::array progressMigrations{R"(
CREATE TABLE cards(
    id INTEGER PRIMARY KEY, key INTEGER NOT NULL UNIQUE, kind INTEGER NOT NULL, title TEXT, source TEXT, game TEXT,
    stability INTEGER, difficulty INTEGER, reviewed INTEGER, due INTEGER NOT NULL, retired INTEGER NOT NULL DEFAULT 0);
CREATE INDEX cards_by_due ON cards(due);
CREATE TABLE reviews(key INTEGER NOT NULL, day INTEGER NOT NULL, grade INTEGER NOT NULL, was_due INTEGER NOT NULL);
CREATE INDEX reviews_by_day ON reviews(day, key);
)"};

std::int64_t stored(Key key)
{
    return static_cast<std::int64_t>(key);
}

std::int64_t stored(Day day)
{
    return day.time_since_epoch().count();
}

Day dayIn(const Statement& row, int column)
{
    return Day(std::chrono::days(row.number(column)));
}

void migrateProgress(Connection& connection)
{
    Transaction transaction(connection, Transaction::Kind::Write);
    const bool isNew = connection.number("SELECT count(*) FROM sqlite_master") == 0;
    if (!isNew && connection.number("PRAGMA application_id") != progressApplicationId)
        throw Failure("this is not a file of training progress");
    const auto version = static_cast<std::size_t>(isNew ? 0 : connection.number("PRAGMA user_version"));
    if (version > progressMigrations.size())
        throw Failure("it was written by a later version of Kifolio");
    if (version == progressMigrations.size())
        return;
    for (const char* migration : std::span(progressMigrations).subspan(version))
        connection.runScript(migration);
    connection.runScript(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {};", progressApplicationId,
                                     progressMigrations.size()));
    transaction.commit();
}

} // namespace

Result<std::unique_ptr<ProgressFile>> ProgressFile::open(const std::filesystem::path& file)
{
    return guarded(file, [&] {
        create_directories(absolute(file).parent_path());
        auto connection = std::make_unique<Connection>(file, Connection::Mode::Create);
        migrateProgress(*connection);
        return std::make_unique<ProgressFile>(file, std::move(connection));
    });
}

ProgressFile::ProgressFile(std::filesystem::path file, std::unique_ptr<Connection> connection)
    : file_(std::move(file)), connection_(std::move(connection))
{
}

ProgressFile::~ProgressFile() = default;

void ProgressFile::renew(const Card& card)
{
    const std::string text = valueOrAbandon(gameText(pack(card.game), formatOf(card.game.info)));
    connection_->run("UPDATE cards SET title = ?, source = ?, game = ?, retired = 0 WHERE key = ?", card.title,
                     card.source, text, stored(card.key));
}

bool ProgressFile::store(const Card& card, Day today)
{
    connection_->run("INSERT OR IGNORE INTO cards(key, kind, due) VALUES(?, ?, ?)", stored(card.key), card.kind,
                     stored(today));
    const bool isNew = connection_->number("SELECT changes()") > 0;
    renew(card);
    return isNew;
}

Result<Day> ProgressFile::record(const Card& card, Grade grade, Day today)
{
    return guarded(file_, [&] {
        Transaction transaction(*connection_, Transaction::Kind::Write);
        const bool isNew = store(card, today);
        std::optional<training::Memory> before;
        bool wasDue = false;
        {
            Statement row =
                connection_->prepare("SELECT stability, difficulty, reviewed, due FROM cards WHERE key = ?");
            row.with(stored(card.key)).step();
            wasDue = !isNew && dayIn(row, 3) <= today;
            if (row.number(0) > 0) {
                before = {row.number<double>(0) / million, row.number<double>(1) / million, dayIn(row, 2),
                          dayIn(row, 3)};
            }
        }
        // Solving again what was just solved shows nothing about tomorrow.
        const bool repeats = before && before->reviewed == today && !wasDue && grade != Grade::Again;
        const training::Memory after = repeats ? *before : training::afterReview(before, grade, today);
        connection_->run("UPDATE cards SET stability = ?, difficulty = ?, reviewed = ?, due = ? WHERE key = ?",
                         std::lround(after.stability * million), std::lround(after.difficulty * million),
                         stored(after.reviewed), stored(after.due), stored(card.key));
        connection_->run("INSERT INTO reviews VALUES(?, ?, ?, ?)", stored(card.key), stored(today), grade,
                         std::int64_t{wasDue ? 1 : 0});
        transaction.commit();
        return after.due;
    });
}

Result<int> ProgressFile::add(std::span<const Card> cards, Day today, Known known)
{
    return guarded(file_, [&] {
        Transaction transaction(*connection_, Transaction::Kind::Write);
        int added = 0;
        for (const Card& card : cards) {
            added += store(card, today) ? 1 : 0;
            if (known == Known::BecomeDue)
                connection_->run("UPDATE cards SET due = min(due, ?) WHERE key = ?", stored(today), stored(card.key));
        }
        transaction.commit();
        return added;
    });
}

Result<> ProgressFile::refresh(std::span<const Card> cards)
{
    return guarded(file_, [&] {
        Transaction transaction(*connection_, Transaction::Kind::Write);
        for (const Card& card : cards) {
            if (connection_->number("SELECT count(*) FROM cards WHERE key = ? AND NOT retired", stored(card.key)) > 0)
                renew(card);
        }
        transaction.commit();
    });
}

Result<> ProgressFile::refreshSource(std::string_view source, std::span<const Card> cards)
{
    return guarded(file_, [&] {
        Transaction transaction(*connection_, Transaction::Kind::Write);
        connection_->run("UPDATE cards SET retired = 1 WHERE source = ? AND source <> '' AND NOT retired", source);
        for (const Card& card : cards) {
            // What the user took out of the queue stays out.
            if (connection_->number("SELECT count(*) FROM cards WHERE key = ? AND retired = 2", stored(card.key)) == 0)
                renew(card);
        }
        transaction.commit();
    });
}

Result<> ProgressFile::retire(Key key)
{
    return guarded(file_, [&] { connection_->run("UPDATE cards SET retired = 2 WHERE key = ?", stored(key)); });
}

Result<std::vector<std::string>> ProgressFile::sources()
{
    return guarded(file_, [&] {
        std::vector<std::string> found;
        for (Statement row = connection_->prepare("SELECT DISTINCT source FROM cards WHERE NOT retired"); row.step();)
            found.emplace_back(row.bytes(0));
        return found;
    });
}

Result<bool> ProgressFile::moveSource(std::string_view from, std::string_view to, const std::set<Key>& keysThere)
{
    return guarded(file_, [&] {
        std::int64_t shared = 0;
        for (const Key key : keysThere)
            shared += connection_->number("SELECT count(*) FROM cards WHERE key = ? AND source = ? AND NOT retired",
                                          stored(key), from);
        // An edit may have come with the new name, so a third will do. One shared opening position does not.
        const std::int64_t all =
            connection_->number("SELECT count(*) FROM cards WHERE source = ? AND NOT retired", from);
        if (shared < std::min<std::int64_t>(all, 2) || 3 * shared < all)
            return false;
        connection_->run("UPDATE cards SET source = ? WHERE source = ?", to, from);
        return true;
    });
}

Result<std::map<Key, Day>> ProgressFile::dueDays()
{
    return guarded(file_, [&] {
        std::map<Key, Day> days;
        for (Statement row = connection_->prepare("SELECT key, due FROM cards"); row.step();)
            days.emplace(row.number<Key>(0), dayIn(row, 1));
        return days;
    });
}

std::vector<Key> ProgressFile::queue(Day today, int dailyLimit)
{
    // A card that was taken from the queue today and missed has been counted, so it comes again whatever the limit.
    std::int64_t room =
        dailyLimit -
        connection_->number("SELECT count(DISTINCT key) FROM reviews WHERE day = ? AND was_due", stored(today));
    Statement row = connection_->prepare(
        "SELECT key, EXISTS(SELECT 1 FROM reviews WHERE day = ?1 AND key = cards.key AND was_due) AS counted "
        "FROM cards WHERE due <= ?1 AND NOT retired ORDER BY counted, due, id");
    std::vector<Key> keys;
    for (row.with(stored(today)); row.step();) {
        if (row.number(1) != 0 || room-- > 0)
            keys.push_back(row.number<Key>(0));
    }
    return keys;
}

Result<std::vector<Card>> ProgressFile::dueCards(Day today, int dailyLimit)
{
    return guarded(file_, [&] {
        Transaction transaction(*connection_, Transaction::Kind::Read);
        std::vector<Card> cards;
        for (const Key key : queue(today, dailyLimit)) {
            Statement row = connection_->prepare("SELECT kind, title, source, game FROM cards WHERE key = ?");
            row.with(stored(key)).step();
            std::vector<Game> games = readGames(row.bytes(3));
            cards.push_back({key, row.number<training::CardKind>(0), std::string(row.bytes(1)),
                             std::string(row.bytes(2)), games.empty() ? Game{} : std::move(games.front())});
        }
        return cards;
    });
}

Result<ProgressFile::Summary> ProgressFile::summary(Day today, int dailyLimit)
{
    return guarded(file_, [&] {
        Transaction transaction(*connection_, Transaction::Kind::Read);
        Summary counts{.dueNow = static_cast<int>(queue(today, dailyLimit).size())};
        Statement due = connection_->prepare("SELECT max(due, ?), count(*) FROM cards WHERE NOT retired GROUP BY 1");
        for (due.with(stored(today)); due.step();) {
            counts.days[dayIn(due, 0)].due = due.number<int>(1);
            counts.cards += due.number<int>(1);
        }
        Statement done = connection_->prepare("SELECT day, sum(grade > 1), sum(grade = 1) FROM reviews GROUP BY day");
        while (done.step()) {
            DayCounts& day = counts.days[dayIn(done, 0)];
            day.right = done.number<int>(1);
            day.missed = done.number<int>(2);
        }
        return counts;
    });
}

} // namespace kifolio::db
