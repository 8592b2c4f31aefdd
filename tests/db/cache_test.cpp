#include "db/file_cache.h"
#include "tests/db/fixtures.h"
#include "tests/support/test_main.h"

using namespace kifolio;

class CacheTest : public QObject {
    Q_OBJECT
private slots:
    void init()
    {
        scratch_.emplace();
        file_ = scratch_->write("games/club.pgn", test::clubGames);
    }

    void aSecondOpeningNeedsNoIndexing()
    {
        QVERIFY(!open(file_).isComplete());
        indexed(file_);
        const db::FileCache again = open(file_);
        QVERIFY(again.isComplete());
        QCOMPARE(test::foundIn(*again.library()).size(), 7);
    }

    void onlyTheTailOfAGrownFileIsRead()
    {
        const db::FileCache first = indexed(file_);
        scratch_->write("games/club.pgn", "\n[White \"Late\"]\n\n1. b3 *\n", std::ios::app);
        QVERIFY(first.isOutdated());
        db::FileCache grown = open(file_);
        QCOMPARE(test::foundIn(*grown.library()).size(), 7);
        QVERIFY(grown.index({}));
        const std::vector<FoundGame> games = test::foundIn(*grown.library(), "moves:b3");
        QCOMPARE(test::numbersOf(games), "8");
        QCOMPARE(games[0].location.line, test::foundIn(file_).back().location.line);
        QVERIFY(test::isSound(*grown.library()));
    }

    void aLastGameThatGrowsIsReadAgain()
    {
        indexed(scratch_->write("live.pgn", "[White \"A\"]\n\n1. e4"));
        const db::FileCache cache = indexed(scratch_->write("live.pgn", " e5 2. Nf3", std::ios::app));
        QCOMPARE(test::numbersOf(test::foundIn(*cache.library(), "plies:3")), "1");
    }

    void anEditOfTheSameSizeIsNoticed()
    {
        const db::FileCache before = indexed(file_);
        std::string edited = test::clubGames;
        scratch_->write("games/club.pgn", edited.replace(edited.find("Oslo"), 4, "Bern"));
        QVERIFY(!db::readGames(*before.library(), std::array{db::GameId{0}}, [](auto) { return Result<>{}; }));
        QCOMPARE(test::numbersOf(test::foundIn(*indexed(file_).library(), "bern")), "3");
    }

    void aFolderNoticesNewFilesAndTellsOfBadOnes()
    {
        indexed(*scratch_ / "games");
        scratch_->write("games/deeper/more.pgn", "1. b3 *");
        scratch_->write("games/torn.pgn.gz", "\x1F\x8B\x08 torn");
        indexed(*scratch_ / "games");
        const db::FileCache cache = open(*scratch_ / "games");
        QCOMPARE(test::foundIn(*cache.library()).size(), 8);
        QVERIFY(cache.notices().value().at(0).find("torn.pgn.gz") != std::string::npos);
    }

    void aStoppedIndexingIsNotTakenForWhole()
    {
        const std::stop_source stop;
        QVERIFY(!open(file_).index({stop.get_token(), [&](Progress) { stop.request_stop(); }}));
        QVERIFY(!open(file_).isComplete());
        QCOMPARE(test::foundIn(*indexed(file_).library()).size(), 7);
    }

    void aCorruptedCacheIsReplaced()
    {
        const std::filesystem::path store = indexed(file_).library()->file();
        std::filesystem::resize_file(store, 9000);
        QCOMPARE(test::foundIn(*indexed(file_).library()).size(), 7);
    }

    void theCacheUsedLeastRecentlyIsDropped()
    {
        const std::filesystem::path store = indexed(file_).library()->file();
        const std::uint64_t roomForTwo = std::filesystem::file_size(store) * 5 / 2;
        const auto older = scratch_->write("older.pgn", "1. b3 *");
        const std::filesystem::path olderStore = indexed(older).library()->file();
        std::filesystem::last_write_time(olderStore, std::filesystem::last_write_time(store) - std::chrono::hours(1));
        indexed(scratch_->write("third.pgn", "1. b4 *"), roomForTwo);
        QVERIFY(std::filesystem::exists(store));
        QVERIFY(!std::filesystem::exists(olderStore));
    }

private:
    db::FileCache open(const std::filesystem::path& source, std::uint64_t limit = 1'000'000'000)
    {
        return db::FileCache::open(source, {*scratch_ / "cache", limit}).value();
    }

    db::FileCache indexed(const std::filesystem::path& source, std::uint64_t limit = 1'000'000'000)
    {
        db::FileCache cache = open(source, limit);
        test::require(cache.index({}));
        return cache;
    }

    std::optional<test::Scratch> scratch_;
    std::filesystem::path file_;
};

KIFOLIO_TEST(CacheTest)
#include "cache_test.moc"
