#include "tests/saving/editing.h"
#include "tests/support/test_main.h"
#include "ui/saving/journal_entry.h"

#include <QAbstractButton>
#include <QElapsedTimer>
#include <QProcess>
#include <QThread>

#include <cmath>
#include <random>

using namespace kifolio;
namespace fs = std::filesystem;

namespace {

constexpr const char* victimVariable = "KIFOLIO_TEST_VICTIM";
constexpr std::uint32_t middleGame = 200;

/// Padded, so that copying it takes a while.
std::string fileWith(const std::string& comment)
{
    std::string text;
    for (std::uint32_t game = 0; game <= 2 * middleGame; ++game) {
        text += fmt::format("[Round \"{}\"]\n\n1. e4 {}*\n\n%{}\n\n", game,
                            game == middleGame ? "{" + comment + "} " : "", std::string(5000, '-'));
    }
    return text;
}

/// A window on the folder's settings, journal and cache.
struct Session {
    explicit Session(const fs::path& folder)
        : settings(ui::fromPath(folder / "settings.ini"), QSettings::IniFormat), window(settings, {folder / "cache"})
    {
        window.show();
    }

    QSettings settings;
    ui::MainWindow window;
};

} // namespace

/// Kills another run of this program while its window saves.
class CrashTest : public QObject {
    Q_OBJECT
private slots:
    /// The other run gets no further. It edits and saves, printing each comment as its save begins, until it is killed.
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet(victimVariable))
            return;
        const fs::path source = ui::toPath(qEnvironmentVariable(victimVariable));
        Session session(source.parent_path());
        session.window.open({ui::fromPath(source)});
        ui::Browser& browser = test::browserIn(session.window);
        QTRY_VERIFY_WITH_TIMEOUT(browser.collection()->isIdle() && browser.library(), 60'000);
        browser.openGame(db::GameId{middleGame});
        QTRY_COMPARE(test::shownGame(session.window), middleGame);
        int version = std::stoi(test::shownComment(session.window));
        const auto saveNext = [&] {
            if (!test::isAllSaved(session.window))
                return;
            test::comment(session.window, std::to_string(++version));
            session.window.findChild<QAction*>("save.game")->trigger();
        };
        connect(&browser.drafts(), &ui::Drafts::changed, &session.window, saveNext, Qt::QueuedConnection);
        connect(browser.collection(), &ui::Collection::statusChanged, &session.window, [&, told = 0]() mutable {
            if (browser.collection()->activity() == "Saving" && std::exchange(told, version) != version) {
                std::fprintf(stderr, "saving %d\n", version);
            }
        });
        saveNext();
        QTest::qWait(60'000);
        QFAIL("nobody killed this run");
    }

    void aKillLeavesTheOldOrTheNewAndTheEditComesBack_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("kills");
        const int times = std::max(1, qEnvironmentVariableIntValue("KIFOLIO_TEST_MORE_KILLS"));
        QTest::newRow("file") << "games.pgn" << 4 * times;
        QTest::newRow("library") << "games.kifolio" << times;
    }

    void aKillLeavesTheOldOrTheNewAndTheEditComesBack()
    {
        QFETCH(QString, name);
        QFETCH(int, kills);
        const test::Scratch files;
        files.write("games.pgn", fileWith("0"));
        const fs::path source = files / name.toStdString();
        const bool isLibrary = db::isLibraryPath(source);
        if (isLibrary)
            test::libraryOf(files / "games.pgn");
        const auto stored = [&] { return std::stoi(test::Opened(source).lastComment(middleGame)); };
        std::mt19937 random(1);
        int interrupted = 0;
        for (int kill = 0; kill < kills; ++kill) {
            // The writing is the start of a round, so early moments are favoured.
            const int begun = killWhileSaving(source, std::pow(std::uniform_real_distribution(0.0, 1.0)(random), 3));
            const int found = stored();
            QVERIFY(found == begun || found == begun - 1);
            QVERIFY(isLibrary ? test::isSound(test::Opened(source).library())
                              : files.read("games.pgn") == fileWith(std::to_string(found)));
            interrupted += found == begun ? 0 : 1;
            if (!hasJournal(files / "unsaved")) {
                QCOMPARE(found, begun);
                continue;
            }
            Session session(files / "");
            QTRY_VERIFY(session.window.findChild<QAbstractButton*>("restore"));
            test::User::click(session.window.findChild<QAbstractButton*>("restore"));
            const int restored = std::stoi(test::shownComment(session.window));
            QVERIFY(restored >= begun);
            QTRY_COMPARE(test::shownGame(session.window), middleGame);
            session.window.findChild<QAction*>("save.game")->trigger();
            QTRY_VERIFY(test::isAllSaved(session.window) && !hasJournal(files / "unsaved"));
            QCOMPARE(stored(), restored);
            QVERIFY(test::isSound(*test::browserIn(session.window).collection()->library()));
            for (const fs::directory_entry& entry : fs::directory_iterator(files / ""))
                QVERIFY(entry.path().extension() != ".tmp");
        }
        ui::JobSlot::waitForAll();
        qInfo("%d of %d kills left the old game", interrupted, kills);
    }

    void aJournalEntryComesBackWholeOrIsRefused()
    {
        const ui::JournalEntry entry{readGames("(;SZ[9]PB[本];B[ee]C[a](;W[cc]TR[ee])(;W[]))").front(),
                                     FileInfo{FileType::Joseki, {"a", "b"}, "c"},
                                     "games.sgf",
                                     {"Big5", "xiangqi"},
                                     db::Bookmark{"a.cache", db::GameId{7}, {UINT64_MAX, 2}},
                                     true};
        const std::string bytes = ui::journalBytes(entry);
        QVERIFY(ui::parseJournalEntry(bytes).value() == entry);
        for (std::size_t at = 0; at < bytes.size(); ++at) {
            std::string damaged = bytes;
            damaged[at] ^= 0x10;
            QVERIFY(!ui::parseJournalEntry(damaged));
            QVERIFY(!ui::parseJournalEntry(bytes.substr(0, at)));
        }
    }

private:
    static bool hasJournal(const fs::path& root)
    {
        std::error_code ignored;
        for (fs::recursive_directory_iterator entry(root, ignored), end; entry != end; entry.increment(ignored)) {
            if (entry->path().extension() == ".game")
                return true;
        }
        return false;
    }

    /// Times one round of editing and saving, and kills at this share of the next. Returns the last save that began.
    static int killWhileSaving(const fs::path& source, double share)
    {
        QProcess victim;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimVariable, ui::fromPath(source));
        victim.setProcessEnvironment(environment);
        victim.setReadChannel(QProcess::StandardError);
        victim.start(QCoreApplication::applicationFilePath(), {"CrashTest"});
        QByteArray said;
        QElapsedTimer round;
        for (int saves = 1; saves <= 2; ++saves) {
            round.start();
            while (said.count("saving ") < saves) {
                if (!victim.waitForReadyRead(60'000))
                    throw std::runtime_error("the window did not save: " +
                                             victim.readAllStandardOutput().toStdString());
                said += victim.readAll();
            }
        }
        QThread::usleep(static_cast<unsigned long>(share * static_cast<double>(round.nsecsElapsed()) / 1000));
        victim.kill();
        victim.waitForFinished();
        said += victim.readAll();
        return std::stoi(said.mid(said.lastIndexOf("saving ") + 7).toStdString());
    }
};

KIFOLIO_TEST(CrashTest)
#include "crash_test.moc"
