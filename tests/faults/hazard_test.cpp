#include "db/rescue.h"
#include "db/sqlite.h"
#include "db/upkeep.h"
#include "tests/faults/process.h"
#include "tests/faults/sample.h"
#include "tests/saving/opened.h"
#include "tests/support/test_main.h"

#include <future>

using namespace kifolio;

/// What other programs, other versions and permissions do to a library.
class HazardTest : public QObject {
    Q_OBJECT
private slots:
    void init()
    {
        folder_.emplace();
        test::libraryOf(folder_->write("games.pgn", test::numberedGames(0, 30)));
        whole_ = folder_->read("games.kifolio");
    }

    void aReadOnlyFolderCanBeReadButNotChanged()
    {
        const test::ReadOnlyFolder readOnly(*folder_ / "");
        QCOMPARE(run("verify games.kifolio").output, "30 games, no problems\n");
        for (const char* command : changes)
            QVERIFY2(run(command).failsSaying("folder is read-only"), command);
        QVERIFY(run("import new.kifolio games.pgn").failsSaying("new.kifolio: Permission denied"));
        QVERIFY(run("find games.kifolio -o games.pgn --force").failsSaying("games.pgn: Permission denied"));
        QVERIFY(folder_->read("games.kifolio") == whole_ && folder_->read("games.pgn") == test::numberedGames(0, 30));
    }

    void lookingAtAnOpenLibrarysFilesDoesNotUnlockThem()
    {
        auto library = db::Library::open(*folder_ / "games.kifolio").value();
        QCOMPARE(library->catalog().value()->games().size(), 30U);
        for (const char* name : {"games.kifolio", "games.kifolio-shm"})
            QVERIFY(!folder_->read(name).empty());
        QCOMPARE(run("find games.kifolio --count").output, "30\n");
        QVERIFY(exists(*folder_ / "games.kifolio-shm"));
        library.reset();
        QVERIFY(!exists(*folder_ / "games.kifolio-shm"));
    }

    void aLibraryThatWasReadOnlyCanBeChangedAgain()
    {
        namespace fs = std::filesystem;
        permissions(*folder_ / "games.kifolio", fs::perms::owner_read);
        QCOMPARE(run("find games.kifolio --count").output, "30\n");
        QVERIFY(run("import games.kifolio games.pgn").failsSaying("read-only"));
        permissions(*folder_ / "games.kifolio", fs::perms::owner_write, fs::perm_options::add);
        QVERIFY(run("import games.kifolio games.pgn").output.startsWith("Imported 30 games"));
    }

    void aFullDiskCanBeRead()
    {
        QCOMPARE(test::runIn({*folder_ / "", 0}, "kifolio-cli verify games.kifolio").output, "30 games, no problems\n");
    }

    void aNewerLibraryIsRefusedUntouched()
    {
        const auto opened = db::Library::open(*folder_ / "games.kifolio").value();
        db::Connection(opened->file(), db::Connection::Mode::Existing)
            .runScript("PRAGMA user_version = 99; PRAGMA wal_checkpoint(TRUNCATE)");
        const auto refusal = db::deleteGames(*opened, opened->catalog().value()->games());
        QVERIFY(!refusal && refusal.error().message.ends_with("please upgrade"));
        for (const char* command : changes)
            QVERIFY2(run(command).failsSaying("newer Kifolio"), command);
        QVERIFY(run("find games.kifolio").failsSaying("newer Kifolio"));
        QVERIFY(run("rescue games.kifolio new.kifolio").failsSaying("newer Kifolio"));
        QCOMPARE(db::Connection(opened->file(), db::Connection::Mode::Existing).number("SELECT count(*) FROM games"),
                 30);
    }

    void aSecondWriterIsRefusedWhileReadersGoOn()
    {
        const auto library = db::Library::open(*folder_ / "games.kifolio").value();
        QByteArrayList seen;
        const auto produce = [&](const GameSink& sink) {
            test::require(sink(test::foundIn(*folder_ / "games.pgn")));
            for (const char* command : changes)
                seen += run(command).failsSaying("under way") ? "refused" : command;
            seen += run("verify games.kifolio").output;
            return Result<>{};
        };
        QVERIFY(db::importGames(*library, produce));
        QCOMPARE(seen.join(' '), "refused refused refused refused 30 games, no problems\n");
        QCOMPARE(run("delete games.kifolio event:7").output, "Deleted 6 games\n");
        QCOMPARE(run("compact games.kifolio").status, 0);
        QCOMPARE(test::foundIn(*library).size(), 54);
        QVERIFY(test::isSound(*library));
    }

    void racingImportsAddJustWhatTheyAcknowledge()
    {
        const auto importOften = [&] {
            int acknowledged = 0;
            for (int round = 0; round < test::roundsFor(5); ++round) {
                const test::Ending ending = run("import race.kifolio games.pgn");
                if (ending.status != 0 && !ending.failsSaying("under way"))
                    throw std::runtime_error(ending.errors.toStdString());
                acknowledged += ending.status == 0 ? 30 : 0;
            }
            return acknowledged;
        };
        auto other = std::async(std::launch::async, importOften);
        const int games = importOften() + other.get();
        QCOMPARE(run("verify race.kifolio").output, QByteArray::number(games) + " games, no problems\n");
    }

    void aCopyOfAnOpenLibraryIsWhole()
    {
        const auto library = db::Library::open(*folder_ / "games.kifolio").value();
        QVERIFY(db::importFiles(*library, std::array{*folder_ / "games.pgn"}));
        copy_file(library->file(), *folder_ / "copy.kifolio");
        QCOMPARE(run("verify copy.kifolio").output, "60 games, no problems\n");
    }

    void aStaleLogIsNotPlayedIntoANewLibrary()
    {
        db::Connection earlier(*folder_ / "games.kifolio", db::Connection::Mode::Existing);
        earlier.runScript("UPDATE state SET revision = 7");
        QVERIFY(file_size(*folder_ / "games.kifolio-wal") > 0);
        copy_file(*folder_ / "games.kifolio-wal", *folder_ / "new.kifolio-wal");
        QCOMPARE(run("import new.kifolio games.pgn").status, 0);
        QCOMPARE(run("verify new.kifolio").output, "30 games, no problems\n");
    }

    void aVanishedSourceCanStillBeCopied_data()
    {
        QTest::addColumn<QString>("refusal");
        QTest::newRow("games.pgn") << "changed or removed";
        QTest::newRow("games.kifolio") << "moved, replaced or deleted";
    }

    void aVanishedSourceCanStillBeCopied()
    {
        QFETCH(QString, refusal);
        const test::Opened opened(*folder_ / QTest::currentDataTag());
        const std::vector<std::string> texts = test::textsOf(test::foundIn(opened.library()));
        remove(*folder_ / QTest::currentDataTag());
        QVERIFY(QString::fromStdString(opened.refusal(opened.commented(3, "mine")).value().message).contains(refusal));
        QCOMPARE(db::copyOpenGames(opened.library(), *folder_ / "kept.kifolio").value(), 30);
        QVERIFY(test::textsOf(test::foundIn(test::Opened(*folder_ / "kept.kifolio").library())) == texts);
    }

    void aGameChangedOutsideIsReplacedOnlyIfItIsPlainWhich()
    {
        db::GameToSave mine = test::Opened(*folder_ / "games.pgn").commented(3, "mine");
        std::string theirs = test::numberedGames(3, 1);
        theirs.replace(theirs.find("Game 3"), 6, "Theirs");
        folder_->write("games.pgn", theirs + theirs);
        QVERIFY(!test::Opened(*folder_ / "games.pgn").refusal(mine).value().allowsOverwriting);
        // Game 43 has the same moves.
        const test::Opened reloaded(folder_->write("games.pgn", test::numberedGames(43, 1) + theirs));
        QVERIFY(reloaded.refusal(mine).value().allowsOverwriting);
        QVERIFY(reloaded.refusal(mine)->message.starts_with("game 2 (Ash 3 – Yew 3)"));
        mine.overwrites = true;
        reloaded.save(mine);
        QCOMPARE(reloaded.lastComment(1), "mine");
        QVERIFY(folder_->read("games.pgn").starts_with(test::numberedGames(43, 1)));
    }

    void anUnreadableArchiveLetsTheRestIn()
    {
        folder_->write("torn.zip", "PK\3\4 torn");
        const test::Ending ending = run("import games.kifolio torn.zip games.pgn");
        QVERIFY(ending.failsSaying("torn.zip") && ending.output.startsWith("Imported 30 games"));
        QCOMPARE(run("verify games.kifolio").output, "60 games, no problems\n");
    }

private:
    static constexpr std::array changes{"import games.kifolio games.pgn", "delete games.kifolio ash",
                                        "compact games.kifolio", "verify games.kifolio --rebuild"};

    test::Ending run(const std::string& command) const
    {
        return test::runIn({*folder_ / ""}, "kifolio-cli " + command);
    }

    std::optional<test::Scratch> folder_;
    std::string whole_;
};

KIFOLIO_TEST(HazardTest)
#include "hazard_test.moc"
