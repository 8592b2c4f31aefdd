#include "db/sqlite.h"
#include "db/write_lock.h"
#include "tests/faults/process.h"
#include "tests/faults/sample.h"
#include "tests/saving/editing.h"
#include "tests/support/test_main.h"

#include <QAbstractButton>

using namespace kifolio;
namespace fs = std::filesystem;

/// What the window says and offers under each fault.
class WindowFaultTest : public QObject {
    Q_OBJECT
private slots:
    void init()
    {
        user_.emplace();
        test::libraryOf(files().write("data/games.pgn", test::numberedGames(0, 300)));
    }

    void cleanup()
    {
        test::setDiskFaults({});
        user_.reset();
    }

    void anEditThatCannotBeSavedGoesElsewhere_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cause");
        QTest::newRow("full, file") << "games.pgn"
                                    << "No space left";
        QTest::newRow("full, library") << "games.kifolio"
                                       << "disk is full";
        QTest::newRow("read-only, file") << "games.pgn"
                                         << "folder that is read-only";
        QTest::newRow("read-only, library") << "games.kifolio"
                                            << "folder is read-only";
        QTest::newRow("locked") << "games.kifolio"
                                << "under way";
    }

    void anEditThatCannotBeSavedGoesElsewhere()
    {
        QFETCH(QString, name);
        QFETCH(QString, cause);
        const std::string source = "data/" + name.toStdString();
        const std::string before = files().read(source);
        const QByteArray fault = QTest::currentDataTag();
        std::optional<test::ReadOnlyFolder> readOnly;
        if (fault.startsWith("full"))
            test::setDiskFaults({files() / "data", 0});
        else if (fault.startsWith("read-only"))
            readOnly.emplace(files() / "data");
        const auto lock = fault == "locked" ? db::WriteLock::tryToTake(files() / source) : std::nullopt;
        open(source);
        edit(5);
        user_->press("Ctrl+S");
        QVERIFY2(question().contains(cause), qPrintable(question()));
        answer("saveAs");
        user_->retype("path", ui::fromPath(files() / "elsewhere.pgn"));
        user_->press("Return");
        QTRY_VERIFY(test::isAllSaved(user_->window()));
        QVERIFY(files().read("elsewhere.pgn").find("{mine}") != std::string::npos);
        QVERIFY(files().read(source) == before);
    }

    void aGameChangedOutsideCanBeReplacedOrKeptBesideOurs_data()
    {
        QTest::addColumn<bool>("keepsTheirs");
        QTest::newRow("replace") << false;
        QTest::newRow("add") << true;
    }

    void aGameChangedOutsideCanBeReplacedOrKeptBesideOurs()
    {
        QFETCH(bool, keepsTheirs);
        open("data/games.pgn");
        edit(5);
        std::string text = files().read("data/games.pgn");
        files().write("data/games.pgn", text.replace(text.find("Game 5"), 6, "Theirs, longer"));
        user_->press("Ctrl+S");
        answer("reload");
        answer(QTest::currentDataTag());
        QTRY_VERIFY(test::isAllSaved(user_->window()));
        QCOMPARE(test::Opened(files() / "data/games.pgn").lastComment(keepsTheirs ? 300 : 5), "mine");
        QCOMPARE(files().read("data/games.pgn").find("Theirs") != std::string::npos, keepsTheirs);
    }

    void theGamesOfAVanishedSourceCanBeKept_data()
    {
        QTest::addColumn<bool>("unused");
        QTest::newRow("data/games.pgn");
        QTest::newRow("data/games.kifolio");
    }

    void theGamesOfAVanishedSourceCanBeKept()
    {
        open(QTest::currentDataTag());
        fs::remove(files() / QTest::currentDataTag());
        QTRY_VERIFY(status().endsWith("has been moved or deleted."));
        answer("offer");
        QTRY_VERIFY(status().startsWith("Kept 300 games"));
        QCOMPARE(test::foundIn(test::Opened(files() / "data/games kept.kifolio").library()).size(), 300);
    }

    void aTruncatedLibraryIsRescued()
    {
        fs::resize_file(files() / "data/games.kifolio", files().read("data/games.kifolio").find("Game 200"));
        user_->drop(files() / "data/games.kifolio");
        QTRY_VERIFY(status().startsWith("The library is corrupted"));
        answer("offer");
        QTRY_VERIFY(status().startsWith("Rescued") && status().contains("Lost: up to"));
        answer("offer");
        QTRY_VERIFY(user_->window().windowTitle().startsWith("games rescued"));
        QTRY_VERIFY(user_->listed().startsWith("1 2 3 "));
    }

    void aCorruptedIndexIsRepaired()
    {
        change(files() / "data/games.kifolio", "UPDATE header_chunks SET data = x'00'");
        user_->drop(files() / "data/games.kifolio");
        QTRY_VERIFY(status().contains("indexes are corrupted"));
        answer("offer");
        QTRY_COMPARE(user_->text("gameCount"), "300 games");
    }

    void aNewerLibraryIsRefused()
    {
        change(files() / "data/games.kifolio", "PRAGMA user_version = 99");
        user_->drop(files() / "data/games.kifolio");
        QTRY_VERIFY(status().contains("newer Kifolio"));
    }

    void aCorruptedCacheIsMadeAnew_data()
    {
        QTest::addColumn<bool>("isCutShort");
        QTest::newRow("cut short") << true;
        QTest::newRow("one letter") << false;
    }

    void aCorruptedCacheIsMadeAnew()
    {
        QFETCH(bool, isCutShort);
        test::require(db::FileCache::open(files() / "data/games.pgn", {files() / "cache"})->index({}));
        const std::string cache = fs::directory_iterator(files() / "cache")->path();
        std::string bytes = files().read(cache);
        const std::size_t place = bytes.find("Game 123");
        files().write(cache, isCutShort ? bytes.substr(0, place) : bytes.replace(place, 1, "N"));
        open("data/games.pgn");
        if (!isCutShort) {
            browser().openGame(db::GameId{123});
            QTRY_VERIFY(status().contains("has been read again"));
            QTRY_VERIFY(browser().library() == browser().collection()->library());
        }
        browser().openGame(db::GameId{123});
        QTRY_COMPARE(test::shownGame(user_->window()), 123);
        QCOMPARE(allProse(browser().cursor().game()), std::vector<std::string>{"Game 123"});
    }

    void aFileOpensThoughTheCacheFolderIsReadOnly()
    {
        fs::create_directories(files() / "cache");
        const test::ReadOnlyFolder readOnly(files() / "cache");
        user_->drop(files() / "data/games.pgn");
        QTRY_COMPARE(user_->text("gameCount"), "300 games");
    }

    void corruptedSettingsAreToldOfAndKept()
    {
        open("data/games.kifolio");
        user_->restart();
        QSettings(ui::fromPath(files() / "settings.ini"), QSettings::IniFormat).sync();
        const std::string whole = files().read("settings.ini");
        std::mt19937 random(test::faultSeed());
        for (int round = 0; round < test::roundsFor(3); ++round) {
            std::string bytes = whole.substr(0, round % 2 == 0 ? whole.size() : random() % whole.size());
            for (int harm = 0; harm < 20 && !bytes.empty(); ++harm)
                bytes[random() % bytes.size()] = "0123456789@\\x(\xFF"[random() % 15];
            const std::string name = fmt::format("harmed{}.ini", round);
            QSettings settings(ui::fromPath(files().write(name, bytes.insert(0, "no setting\n"))),
                               QSettings::IniFormat);
            ui::MainWindow window(settings, {files() / "cache"});
            window.show();
            QTRY_VERIFY(window.findChild<QMessageBox*>());
            QVERIFY(window.findChild<QMessageBox*>()->text().contains("could not be read"));
            QVERIFY(files().read(name + ".corrupted") == bytes);
            window.open({ui::fromPath(files() / "data/games.pgn")});
            QTRY_COMPARE(test::browserIn(window).listing()->games.size(), 300);
        }
    }

    void settingsThatCannotBeWrittenAreToldOf()
    {
        test::setDiskFaults({files() / "data", 0});
        QSettings settings(ui::fromPath(files() / "data/settings.ini"), QSettings::IniFormat);
        const ui::MainWindow window(settings, {files() / "cache"});
        QTRY_VERIFY(window.findChild<QMessageBox*>());
        QVERIFY(window.findChild<QMessageBox*>()->text().contains("cannot be written"));
    }

    void deletedGamesLeaveTheBoardAndTheirSpaceIsReclaimed()
    {
        open("data/games.kifolio");
        auto* table = user_->see<QTableView>();
        test::User::click(table, 0);
        QTRY_COMPARE(test::shownGame(user_->window()), 0);
        user_->press("Ctrl+A");
        user_->command("Delete Selected");
        answer("delete");
        QTRY_COMPARE(user_->text("gameCount"), "0 games");
        QCOMPARE(browser().cursor().game().tree.size(), 1);
        QVERIFY(user_->waitUntilIdle());
        user_->command("Reclaim Space");
        QTRY_VERIFY2(status().startsWith("The library has shrunk"), qPrintable(status()));
    }

private:
    [[nodiscard]] const test::Scratch& files() const { return user_->files(); }
    [[nodiscard]] ui::Browser& browser() const { return test::browserIn(user_->window()); }
    [[nodiscard]] QString status() const { return user_->text("statusText"); }
    [[nodiscard]] QString question() const
    {
        std::ignore =
            QTest::qWaitFor([] { return qobject_cast<QMessageBox*>(QApplication::activeModalWidget()) != nullptr; });
        const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        return box ? box->text() : QString();
    }
    void answer(const QString& button) const { test::User::click(user_->see<QAbstractButton>(button)); }

    static void change(const fs::path& store, const std::string& sql)
    {
        db::Connection(store, db::Connection::Mode::Existing).runScript(sql);
    }

    void open(const std::string& name) const
    {
        user_->drop(files() / name);
        QTRY_COMPARE(user_->text("gameCount"), "300 games");
        QVERIFY(user_->waitUntilIdle());
    }

    void edit(std::uint32_t game) const
    {
        browser().openGame(db::GameId{game});
        QTRY_COMPARE(test::shownGame(user_->window()), game);
        test::comment(user_->window(), "mine");
    }

    std::optional<test::User> user_;
};

KIFOLIO_TEST(WindowFaultTest)
#include "window_fault_test.moc"
