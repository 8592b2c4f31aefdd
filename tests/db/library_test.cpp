#include "db/problems.h"
#include "db/sqlite.h"
#include "db/upkeep.h"
#include "tests/db/fixtures.h"
#include "tests/support/test_main.h"

#include <fcntl.h>

using namespace kifolio;

class LibraryTest : public QObject {
    Q_OBJECT
private slots:
    void init()
    {
        library_ = nullptr;
        scratch_.emplace();
        file_ = scratch_->write("club.pgn", test::clubGames);
        library_ = test::libraryOf(file_);
    }

    void gamesComeOutAsTheyWentIn()
    {
        std::vector<FoundGame> games = test::foundIn(file_);
        games[0].game.info.tags = {
            {"Z=\\", "a\nb\\n="}, {"White", ""}, {"White", "twice"}, {"Event", std::string("\0x", 2)}};
        const auto copy = db::Library::openOrCreate(*scratch_ / "copy ?%#é.kifolio").value();
        QVERIFY(db::importGames(*copy, [&](const GameSink& sink) { return sink(games); }));
        QVERIFY(std::ranges::equal(test::foundIn(*copy), games, {}, &FoundGame::game, &FoundGame::game));
    }

    void aFilesDescriptionOutlivesItsFirstGame()
    {
        const std::string first = "PB[Ash]PW[Elm]DT[2001-02-03];B[pd];W[dp];B[pp];W[dd])";
        const auto library = test::libraryOf(scratch_->write("earlier.sgf", "(;" + first));
        const std::array files{
            scratch_->write("book.sgf", "(;XT[joseki]XN[Nets]XD[My words]" + first + "(;B[aa])(;B[bb])(;B[cc])"),
            scratch_->write("other.sgf", "(;B[ee])")};
        QCOMPARE(db::importFiles(*library, files, {.skipDuplicates = true}).value().duplicates, 1U);
        const FileInfo expected{FileType::Joseki, {"Nets"}, "My words"};
        QVERIFY(db::readFileInfo(*library, db::GameId{4}).value() == expected);
        QVERIFY(test::isSound(*library));

        QVERIFY(db::deleteGames(*library, db::GameSet(std::vector{db::GameId{2}, db::GameId{3}})));
        QVERIFY(db::readFileInfo(*library, db::GameId{4}).value() == expected);
        QVERIFY(test::isSound(*library));

        QVERIFY(db::deleteGames(*library, db::GameSet(std::vector{db::GameId{4}})));
        QVERIFY(db::readFileInfo(*library, db::GameId{5}).value() == FileInfo{});
    }

    void askingWhatAFileIsLeavesItsLocksAlone()
    {
        const std::filesystem::path file = *scratch_ / "games.db";
        const auto library = db::Library::openOrCreate(file).value();
        QVERIFY(library->catalog());
        QVERIFY(db::isLibraryPath(file));
        QVERIFY(!db::isLibraryPath(file_));
        QFile probe(file);
        QVERIFY(probe.open(QIODevice::ReadWrite));
        struct flock lock {
            .l_type = F_WRLCK
        };
        QCOMPARE(fcntl(probe.handle(), F_OFD_GETLK, &lock), 0);
        QCOMPARE(lock.l_type, F_RDLCK);
    }

    void headersAreReadableWithPlainSql()
    {
        QCOMPARE(sql().number("SELECT white_elo FROM game_headers WHERE black = 'Cedar, Cy'"), 2655);
    }

    void problemsNameFileLineAndCause()
    {
        const db::Problem problem = db::listProblems(*library_, 10).value().at(0);
        QCOMPARE(problem.game, db::GameId{5});
        QCOMPARE(problem.file, file_.string());
        QCOMPARE(problem.line, 37);
        QVERIFY(problem.reason.starts_with("2. Ke3 is illegal"));
    }

    void anImportIsSeenOnlyByThoseWhoAskUntilItIsPublished()
    {
        const auto other = db::Library::open(library_->file()).value();
        library_->showUnpublished(true);
        std::vector<std::size_t> seen;
        const auto produce = [&](const GameSink& sink) {
            test::require(sink(test::foundIn(file_)));
            seen = {test::foundIn(*library_, "moves:e4").size(), test::foundIn(*other, "moves:e4").size(),
                    test::foundIn(*db::Library::open(library_->file()).value(), "moves:e4").size()};
            return db::deleteGames(*other, {}) ? failure("a second writer got in") : Result<>{};
        };
        QVERIFY(db::importGames(*library_, produce));
        QCOMPARE(seen, (std::vector<std::size_t>{6, 3, 3}));
        QCOMPARE(test::foundIn(*other, "moves:e4").size(), 6);
    }

    void aCancelledImportLeavesNothing()
    {
        const std::stop_source stop;
        const auto produce = [&](const GameSink& sink) {
            std::vector<FoundGame> games = test::foundIn(file_);
            games[0].game.info.tags = {{"White", "Newcomer"}, {"Long", std::string(1'000'000, 'x')}};
            test::require(sink(games));
            stop.request_stop();
            return Result<>{};
        };
        QVERIFY(!db::importGames(*library_, produce, {}, {stop.get_token()}));
        QCOMPARE(sql().number("SELECT count(*) FROM games"), 7);
        QCOMPARE(sql().number("PRAGMA freelist_count"), 0);
        QCOMPARE(sql().number("SELECT count(*) FROM names WHERE text = 'Newcomer'"), 0);
        QCOMPARE(db::importFiles(*library_, std::array{file_}).value().games, 7);
        QVERIFY(test::isSound(*library_));
    }

    void anUnreadableInputIsNamedAndTheOthersAreImported()
    {
        const auto torn = scratch_->write("torn.pgn.gz", "\x1F\x8B\x08 torn");
        const auto report = db::importFiles(*library_, std::array{torn, scratch_->write("bad.kifolio", "?"), file_});
        QCOMPARE(report.value().unreadable.size(), 2);
        QVERIFY(report->unreadable[0].starts_with(torn.string()));
        QCOMPARE(test::foundIn(*library_).size(), 14);
        QVERIFY(db::importFiles(*library_, std::array{torn}).error().message.starts_with(torn.string()));
    }

    void duplicatesCanBeSkipped()
    {
        const auto more = scratch_->write("more.pgn", test::clubGames + "\n1. b4 *\n");
        const db::ImportReport report = db::importFiles(*library_, std::array{more}, {.skipDuplicates = true}).value();
        QCOMPARE(std::tuple(report.games, report.damaged, report.duplicates), std::tuple(1U, 0U, 7U));
        QCOMPARE(test::numbersOf(test::foundIn(*library_)), "1 2 3 4 5 6 7 15");
        QVERIFY(test::isSound(*library_));
    }

    void aReviewWarnsOfCopiesWithTheirOwnWords()
    {
        const auto more =
            scratch_->write("more.pgn", "[White \"A. Ahorn\"][Black \"Birch B\"] 1. e4 {Best by test} c5 1-0");
        QVERIFY(db::importFiles(*library_, std::array{more}));
        const std::vector<db::Duplicate> found = db::reviewDuplicates(*library_).value().duplicates;
        QCOMPARE(found.size(), 2);
        QCOMPARE(std::tuple(found[0].copy, found[0].keeper, found[0].hasOwnNotes),
                 std::tuple(db::GameId{3}, db::GameId{2}, false));
        QCOMPARE(std::tuple(found[1].copy, found[1].keeper, found[1].hasOwnNotes),
                 std::tuple(db::GameId{7}, db::GameId{0}, true));
    }

    void spellingsBecomeOnePlayerAndTagsStay()
    {
        db::Aliases aliases;
        db::joinSpellings(aliases, std::array<std::string, 1>{"Cedar,C"}, "Cedar, Cy");
        db::joinSpellings(aliases, std::array<std::string, 2>{"Cedar,C", "Elm, Ed"}, "The Tree");
        QVERIFY(db::saveAliases(*library_, aliases));
        const std::vector<FoundGame> games = test::foundIn(*library_, "white=\"Elm, Ed\"");
        QCOMPARE(test::numbersOf(games), "3 4 7");
        QCOMPARE(games[1].game.info.tag("White"), "Cedar,C");
        QCOMPARE(test::numbersOf(test::foundIn(*library_, "tree")), "2 3 4 7");
    }

    void verifyFindsAFaultyIndexAndRebuildingMendsIt_data()
    {
        QTest::addColumn<QByteArray>("harm");
        QTest::newRow("a lost block") << QByteArray(
            "DELETE FROM segment_blocks WHERE id = (SELECT min(id) FROM segment_blocks)");
        QTest::newRow("an unreadable chunk")
            << QByteArray("UPDATE header_chunks SET data = x'00', revision = 99; UPDATE state SET revision = 99");
        QTest::newRow("rows changed behind its back")
            << QByteArray("UPDATE games SET white = black, checksum = 'none'");
        QTest::newRow("no segments") << QByteArray("DELETE FROM segments; UPDATE state SET revision = 99");
    }

    void verifyFindsAFaultyIndexAndRebuildingMendsIt()
    {
        QFETCH(QByteArray, harm);
        sql().runScript(harm.toStdString());
        const auto verdict = db::verify(*library_);
        QVERIFY(!verdict || !verdict->problems.empty());
        QVERIFY(db::rebuildIndexes(*library_));
        QVERIFY(test::isSound(*library_));
    }

    void aLaterReaderTriesDamagedGamesAgain()
    {
        sql().runScript(
            "UPDATE games SET verbatim = replace(verbatim, 'Ke3', 'Ke2'), checksum = 'none'; UPDATE state SET "
            "reader_version = 0");
        const auto reopened = db::Library::open(library_->file()).value();
        QCOMPARE(test::numbersOf(test::foundIn(*reopened, "moves:\"e4 e5 Ke2 Nc6\" not is:damaged")), "6");
        QVERIFY(test::isSound(*reopened));
    }

    void indexesOfAnotherVersionAreRebuilt()
    {
        sql().runScript("UPDATE header_chunks SET data = x'00'; UPDATE state SET index_version = 0");
        QCOMPARE(test::numbersOf(test::foundIn(*db::Library::open(library_->file()).value(), "birch")), "1 2 6");
    }

    void otherFilesAreRefusedUntouched()
    {
        QVERIFY(db::Library::open(file_).error().message.ends_with("not a Kifolio library"));
        QCOMPARE(scratch_->read("club.pgn"), test::clubGames);
        db::Connection(*scratch_ / "other.db", db::Connection::Mode::Create).runScript("CREATE TABLE t (x)");
        QVERIFY(db::Library::open(*scratch_ / "other.db").error().message.ends_with("not a Kifolio library"));
        sql().runScript("PRAGMA user_version = 99");
        QVERIFY(db::Library::open(library_->file()).error().message.find("newer Kifolio") != std::string::npos);
    }

private:
    db::Connection sql() { return {library_->file(), db::Connection::Mode::Existing}; }

    std::optional<test::Scratch> scratch_;
    std::filesystem::path file_;
    std::shared_ptr<db::Library> library_;
};

KIFOLIO_TEST(LibraryTest)
#include "library_test.moc"
