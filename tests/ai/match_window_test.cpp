#include "tests/ai/fixtures.h"
#include "tests/ai/small_tables.h"
#include "tests/window/user.h"
#include "ui/engine/engine_roster.h"

#include <QComboBox>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

using namespace kifolio;
using namespace kifolio::test;

class MatchWindowTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { ui::EngineRoster::instance().setSyzygyPath(""); }

    void aMatchIsPlayedFromTheFilterAndOpened()
    {
        User user;
        user.drop(
            user.files().write("openings.pgn", "[White \"Ash\"]\n\n1. a3 h6 *\n\n[White \"Birch\"]\n\n1. h3 a6 *\n"));
        QTRY_COMPARE(user.listed(), "1 2");
        user.search("birch");
        QTRY_COMPARE(user.listed(), "2");
        fillIn(user, "0.01/move");
        QTest::keyClicks(user.see<QComboBox>("matchOpenings"), "F");
        user.press("Return");

        QWidget* match = matchWindow();
        QVERIFY(match);
        QTRY_VERIFY_WITH_TIMEOUT(status(match).startsWith("The match is over"), 60'000);
        QCOMPARE(User::column(match->findChild<QTreeWidget*>("matchGames"), 3), "1-0 0-1");
        QCOMPARE(match->findChild<QLabel*>("points1")->text(), "2");
        const std::vector<Game> games = readGames(user.files().read("match.pgn"));
        QCOMPARE(games.size(), 2U);
        QCOMPARE(textOf(positionAt(games[1], rootNode)->moveText(*games[1].tree.step(NodeId{1}).move)), "h3");
        User::click(match->findChild<QPushButton*>("openMatch"));
        QTRY_COMPARE(user.window().windowTitle(), "match.pgn");
    }

    void closingAsksBeforeItStopsTheMatch()
    {
        User user;
        fillIn(user, "600/move");
        user.press("Return");
        const QPointer<QWidget> match = matchWindow();
        QTRY_COMPARE(status(match), "Game 1 of 2");
        QVERIFY(!match->close());
        User::click(match->findChild<QMessageBox*>()->button(QMessageBox::Cancel));
        User::click(match->findChild<QPushButton*>("stopMatch"));
        QTRY_VERIFY(status(match).startsWith("Stopped"));
        QVERIFY(match->close());
        QTRY_VERIFY(!match);
    }

    void mistakesAreNamed()
    {
        User user;
        fillIn(user, "soon");
        user.press("Return");
        VERIFY_HAS(user.text("objection"), "is not a time control");
        user.retype("matchTime", "1");
        QTest::keyClick(user.see<QComboBox>("matchOpenings"), Qt::Key_End);
        user.retype("openingFile", textOf(user.files().write("cut.bin", bookBytes({{1}}) + '\1').string()));
        user.press("Return");
        QTRY_VERIFY(status(matchWindow()).contains("cut.bin: the book is truncated"));
    }

    void theExplorerRatesEachMoveOfAnEnding()
    {
        User user;
        ui::EngineRoster::instance().setSyzygyPath(writeQueenTable(user.files()));
        user.drop(user.files().write("ending.pgn", "[FEN \"6k1/8/6K1/8/8/8/8/Q7 w - - 0 1\"]\n\n*\n"));
        QTRY_COMPARE(user.listed(), "1");
        User::click(user.window().findChild<QTableView*>(), 0);
        auto* moves = user.see<QTreeWidget>("tablebaseMoves");
        QCOMPARE(user.text("tablebaseSummary"), "Tablebase: White wins");
        QVERIFY(User::column(moves, 1).startsWith("Mate Mate Win"));
        QVERIFY(User::column(moves, 1).endsWith("Win Draw"));
        User::click(moves, 0);
        QTRY_VERIFY(!moves->isVisible());
        user.press("Home");
        QTRY_VERIFY(moves->isVisible());
        ui::EngineRoster::instance().setSyzygyPath((user.files() / "gone").string());
        QTRY_VERIFY(user.text("tablebaseSummary").contains("gone: No such file"));
    }

private:
    /// Two games of the built-in engine against the example plugin.
    static void fillIn(const User& user, const QString& time)
    {
        user.command("engine match");
        QTest::keyClicks(user.see<QComboBox>("firstEngine"), "Kifolio");
        QTest::keyClicks(user.see<QComboBox>("secondEngine"), "example");
        user.see<QSpinBox>("matchLength")->selectAll();
        QTest::keyClicks(user.see<QSpinBox>("matchLength"), "2");
        user.retype("matchTime", time);
        user.retype("path", textOf((user.files() / "match.pgn").string()));
    }

    static QWidget* matchWindow()
    {
        const QWidgetList windows = QApplication::topLevelWidgets();
        const auto found = std::ranges::find(windows, "matchWindow", &QObject::objectName);
        return found == windows.end() ? nullptr : *found;
    }

    static QString status(const QWidget* match)
    {
        return match ? match->findChild<QLabel*>("matchStatus")->text() : QString();
    }
};

KIFOLIO_TEST(MatchWindowTest)
#include "match_window_test.moc"
