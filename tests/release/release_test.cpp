#include "core/engines/engine_list.h"
#include "db/progress.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "ui/collection/display_text.h"
#include "ui/shell/main_window.h"
#include "ui/shell/places.h"

#include <QAction>
#include <QApplication>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QSettings>

#include <algorithm>
#include <set>

using namespace kifolio;

namespace {

/// Whether all that was said then is said now. Objects may have gained members.
bool isKeptIn(const QJsonValue& then, const QJsonValue& now)
{
    if (then.isObject()) {
        const auto isKept = [&](const QString& key) { return isKeptIn(then[key], now[key]); };
        return now.isObject() && std::ranges::all_of(then.toObject().keys(), isKept);
    }
    if (!then.isArray())
        return then == now;
    const QJsonArray before = then.toArray();
    const QJsonArray after = now.toArray();
    return now.isArray() && std::equal(before.begin(), before.end(), after.begin(), after.end(), isKeptIn);
}

bool isLineKept(const QString& then, const QString& now)
{
    const QJsonDocument json = QJsonDocument::fromJson(then.toUtf8());
    return json.isObject() ? isKeptIn(json.object(), QJsonDocument::fromJson(now.toUtf8()).object()) : then == now;
}

} // namespace

/// What each release wrote and answered. Its files are never changed: see docs/compatibility.md.
class ReleaseTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("release");
        for (QDirIterator folders(KIFOLIO_RELEASES, {"*.*.*"}, QDir::Dirs | QDir::NoDotAndDotDot); folders.hasNext();) {
            const QFileInfo folder = folders.nextFileInfo();
            QTest::newRow(qPrintable(folder.fileName())) << folder.filePath();
        }
    }

    void init()
    {
        QFETCH_GLOBAL(QString, release);
        copy_.emplace();
        std::filesystem::copy(ui::toPath(release), *copy_ / "");
    }

    void theCommandLineGivesTheSameAnswers()
    {
        const QString transcript = QString::fromStdString('\n' + copy_->read("answers")).chopped(1);
        const QStringList exchanges = transcript.split("\n$ ", Qt::SkipEmptyParts);
        QVERIFY(!exchanges.isEmpty());
        for (const QString& exchange : exchanges) {
            QStringList then = exchange.split('\n');
            const QString question = then.takeFirst();
            QProcess cli;
            cli.setWorkingDirectory(ui::fromPath(*copy_ / ""));
            cli.start(QCoreApplication::applicationDirPath() + "/../bin/kifolio-cli", QProcess::splitCommand(question));
            QVERIFY(cli.waitForFinished());
            QVERIFY2(cli.exitCode() == 0, qPrintable(question + ": " + cli.readAllStandardError()));
            const QString now = QString::fromUtf8(cli.readAllStandardOutput()).chopped(1);
            QVERIFY2(std::ranges::equal(then, now.split('\n'), isLineKept), qPrintable(question + " gives:\n" + now));
        }
    }

    void progressKeepsItsCardsAndReviews()
    {
        const auto progress = std::move(db::ProgressFile::open(*copy_ / "progress.sqlite").value());
        const std::map<Key, training::Day> due = progress->dueDays().value();
        QCOMPARE(due.size(), 2U);
        const training::Day last = std::max(due.begin()->second, due.rbegin()->second);
        std::set<std::string> games;
        for (const std::vector cards = progress->dueCards(last, 10).value(); const training::Card& card : cards) {
            games.insert(card.game.info.variant);
            const training::Problem problem = training::Problem::from(card.game, training::Convention::Flags).value();
            QVERIFY(problem.hasSolution());
            QCOMPARE(training::cardOf(problem, {}, {}).key, card.key);
        }
        QCOMPARE(games, (std::set<std::string>{"chess", "go"}));
        int reviews = 0;
        for (const auto summary = progress->summary(last, 10).value(); const auto& [day, counts] : summary.days)
            reviews += counts.right + counts.missed;
        QCOMPARE(reviews, 2);
    }

    void settingsTakeEffect()
    {
        QSettings settings(ui::fromPath(*copy_ / "kifolio.ini"), QSettings::IniFormat);
        // The tab in front gets a file that exists, and a way of reading it in its stored form.
        settings.setValue("tabs/3/path", ui::fromPath(copy_->write("tab.pgn", "1. e4 c5 *\n")));
        settings.setValue("tabs/3/encoding", "KOI8-R;variant=crazyhouse");
        {
            const ui::MainWindow window(settings, {*copy_ / "cache"});
            const auto* browser = window.findChild<ui::Browser*>();
            QTRY_VERIFY(browser->collection());
            QCOMPARE(browser->collection()->reading(), (Reading{"KOI8-R", "crazyhouse"}));
            QCOMPARE(browser->state().query, "eco:B20..B99");
            QVERIFY(QApplication::palette().window().color().lightness() < 128);
            QCOMPARE(window.findChild<QAction*>("board.flip")->shortcut(), QKeySequence("Ctrl+Alt+9"));
            QCOMPARE(ui::Places(settings).searches().value("Sicilians"), "eco:B20..B99");
        }
        ui::JobSlot::waitForAll();
    }

    void enginesKeepTheirOptions()
    {
        const EngineList list = readEngineList(*copy_ / "engines.json").value();
        QVERIFY(list.named("Stockfish"));
        QCOMPARE(list.named("Stockfish")->options.at("Hash"), "32");
    }

private:
    std::optional<test::Scratch> copy_;
};

KIFOLIO_TEST(ReleaseTest)

#include "release_test.moc"
