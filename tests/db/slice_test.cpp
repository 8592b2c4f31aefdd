#include "db/file_cache.h"
#include "tests/db/fixtures.h"
#include "tests/support/test_main.h"

using namespace kifolio;

class SliceTest : public QObject {
    Q_OBJECT
private slots:
    void init()
    {
        scratch_.emplace();
        file_ = scratch_->write("club.pgn", test::clubGames);
    }

    void aKilledWritersFileIsClearedAway()
    {
        const auto left = scratch_->write(".kifolio-2147483647-0.tmp", "1. e4");
        QVERIFY(SliceWriter::open({.file = *scratch_ / "out.pgn"}));
        QVERIFY(!exists(left));
    }

    void slicedGamesKeepTheirBytes_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("plain") << QByteArray("copy.pgn");
        QTest::newRow("compressed") << QByteArray("copy.pgn.zst");
    }

    void slicedGamesKeepTheirBytes()
    {
        QFETCH(QByteArray, source);
        QVERIFY(save(test::foundIn(file_), {*scratch_ / source.data()}));
        db::FileCache cache = db::FileCache::open(*scratch_ / source.data(), {*scratch_ / "cache"}).value();
        QVERIFY(cache.index({}));
        QVERIFY(save(test::foundIn(*cache.library(), "spring", {SortField::Number, true}), {*scratch_ / "out.pgn"}));
        QVERIFY(scratch_->read("out.pgn").ends_with("d5 1/2-1/2\n\n" + test::najdorf + "\r\n\r\n"));
    }

    void anExistingFileIsRefusedOrAppendedTo()
    {
        const auto out = scratch_->write("out.pgn", "1. b3 *");
        QVERIFY(!save(test::foundIn(file_), {out}));
        QCOMPARE(scratch_->read("out.pgn"), "1. b3 *");
        QCOMPARE(save(test::foundIn(file_), {out, IfExists::Append}).value().games, 7);
        QCOMPARE(test::foundIn(out).size(), 8);
    }

    void gamesWithoutResultOrTagsStayApart()
    {
        std::vector<FoundGame> games = test::foundIn(scratch_->write("a.pgn", "[White \"Only tags\"]"));
        games.push_back(test::foundIn(scratch_->write("b.pgn", "1. d4 d5 *")).front());
        QVERIFY(save(games, {*scratch_ / "out.pgn"}));
        QCOMPARE(test::foundIn(*scratch_ / "out.pgn").size(), 2);
    }

    void aFailedSaveLeavesTheFileAlone()
    {
        const auto produce = [&](const GameSink& sink) {
            return sink(test::foundIn(file_, "oslo")).and_then([] { return Result<>(cancelled()); });
        };
        QVERIFY(!db::saveGames(produce, {file_, IfExists::Replace}));
        QCOMPARE(scratch_->read("club.pgn"), test::clubGames);
        QCOMPARE(std::distance(std::filesystem::directory_iterator(*scratch_ / ""), {}), 1);
    }

    void gamesAreSplit_data()
    {
        QTest::addColumn<QByteArray>("parts");
        QTest::newRow("year") << QByteArray("p-1994.pgn:2 p-2024.pgn:2 p-unknown.pgn:3");
        QTest::newRow("result") << QByteArray("p-0-1.pgn:2 p-1-0.pgn:2 p-1_2-1_2.pgn:1 p-unknown.pgn:2");
        QTest::newRow("3") << QByteArray("p-001.pgn:3 p-002.pgn:3 p-003.pgn:1");
        QTest::newRow("1KB") << QByteArray("p-001.pgn:5 p-002.pgn:2");
    }

    void gamesAreSplit()
    {
        QFETCH(QByteArray, parts);
        const SliceTarget target{*scratch_ / "p.pgn", IfExists::Refuse, parseSplit(QTest::currentDataTag()).value()};
        const db::SaveReport report = save(test::foundIn(file_), target).value();
        QByteArrayList written;
        for (const std::filesystem::path& part : report.files)
            written += part.filename().c_str() + (':' + QByteArray::number(test::foundIn(part).size()));
        QCOMPARE(written.join(' '), parts);
    }

    void aSplitMayHaveMorePartsThanOpenFiles()
    {
        std::string text;
        for (int i = 0; i < 300; ++i)
            text += fmt::format("[Event \"../{}\"]\n\n1. e4 *\n\n", i % 150);
        const SliceTarget target{*scratch_ / "p.pgn", IfExists::Refuse, SplitByTag{"Event"}};
        QCOMPARE(save(test::foundIn(scratch_->write("many.pgn", text)), target).value().files.size(), 150);
        QCOMPARE(test::foundIn(*scratch_ / "p-.._7.pgn").size(), 2);
    }

    void aLibraryIsAddedToButNeverReplaced()
    {
        const auto library = test::libraryOf(file_);
        QVERIFY(!save(test::foundIn(file_, "oslo"), {library->file(), IfExists::Replace}));
        QVERIFY(save(test::foundIn(*library, "oslo"), {library->file(), IfExists::Append}));
        QCOMPARE(test::numbersOf(test::foundIn(*library, "oslo")), "3 8");
    }

private:
    static Result<db::SaveReport> save(const std::vector<FoundGame>& games, const SliceTarget& target)
    {
        return db::saveGames([&](const GameSink& sink) { return sink(games); }, target);
    }

    std::optional<test::Scratch> scratch_;
    std::filesystem::path file_;
};

KIFOLIO_TEST(SliceTest)
#include "slice_test.moc"
