#include "core/formats/record.h"
#include "tests/support/test_main.h"
#include "tests/window/busy_collection.h"
#include "tests/window/user.h"
#include "ui/shell/tabs.h"

#include <QSpinBox>
#include <QTreeWidget>

using namespace kifolio;
using test::User;

/// From a corner of the board to what was played there.
class GoStudyTest : public QObject {
    Q_OBJECT
private slots:
    void init()
    {
        user_.emplace();
        // The same invasion in three corners, the last with the colours swapped; and a game without it.
        user_->drop(user_->files().write("games.sgf", "(;PB[Ash]BR[9p]RE[B+2.5]KM[6.5]DT[1990];B[pd];W[qc];B[qd])"
                                                      "(;PB[Elm]RE[W+R]DT[2020];B[dp];W[cq];B[cp];W[dq])"
                                                      "(;PB[Fir]RE[B+R];B[jj];W[dd];B[cc];W[jp];B[cd])"
                                                      "(;PB[Oak];B[jj])"));
        QTRY_COMPARE(user_->text("gameCount"), "4 games");
        QVERIFY(user_->waitUntilIdle());
        board_ = user_->see<ui::BoardView>();
        QTRY_VERIFY(board_->offersRegion());
    }

    void cleanup() { user_.reset(); }

    void theListShowsRanksKomiAndResults()
    {
        const auto* table = user_->see<QTableView>();
        QStringList cells;
        for (int column = 0; column < table->model()->columnCount(); ++column) {
            if (!table->isColumnHidden(column))
                cells += table->model()->index(0, column).data().toString();
        }
        QCOMPARE(cells.join('|'), "1|?||Ash|9p|B+2.5|6.5|3|1990||");
    }

    void aRegionFindsItsGamesAndLettersTheirMoves()
    {
        studyInvasion();
        auto* moves = user_->see<QTreeWidget>("explorerMoves");
        QTRY_COMPARE(User::column(moves), "a  R16 a  R16 All");
        QCOMPARE(User::column(moves, 1), "2 1 3");
        User::click(moves, 0);
        QTRY_COMPARE(user_->listed(), "1 2");
    }

    void aTypedPatternIsPutOnTheBoard()
    {
        user_->search("corner:....../....../..O.../...X../....../......");
        QTRY_COMPARE(User::column(user_->see<QTreeWidget>("explorerMoves"), 1), "2 1 3");
        QCOMPARE(board_->region(), (ui::BoardRegion{{0, 13}, {5, 18}}));
    }

    void aHitOpensTurnedToTheRegion()
    {
        studyInvasion();
        User::click(user_->see<QTableView>(), 1);
        QTRY_COMPARE(user_->text("gameCount"), "3 of 4");
        auto* moves = user_->see<QTreeWidget>("explorerMoves");
        QTRY_VERIFY(user_->window().findChild<ui::GameCursor*>()->game().info.tag("PB") == "Elm");
        const Setup shown = user_->window().findChild<ui::GameCursor*>()->shownSetup();
        QCOMPARE(shown.men, (std::vector<PlacedPiece>{{{15, 15}, {Side::Black}}, {{16, 16}, {Side::White}}}));
        QTRY_COMPARE(User::column(moves, 1), "2 1 3");
    }

    void continuationsAreSavedAsAJosekiTree()
    {
        studyInvasion();
        auto work = test::keepBusy(*user_);
        user_->press("Ctrl+J");
        auto* least = user_->see<QSpinBox>("leastGames");
        QTest::keyClick(least, Qt::Key_PageDown);
        QTest::keyClick(least, Qt::Key_Up);
        user_->retype("path", "invasion");
        user_->press("Return");
        QVERIFY(least->isVisible());
        work.reset();
        QTRY_COMPARE(user_->see<ui::Tabs>()->count(), 2);
        const std::vector<Game> trees = readGames(user_->files().read("invasion.sgf"));
        QCOMPARE(trees.at(0).info.tag("XT"), "joseki");
        QCOMPARE(trees.at(0).tree.size(), 2);

        user_->press("Ctrl+Tab");
        QVERIFY(board_->region());
        QTRY_COMPARE(user_->listed(), "1 2 3");
    }

    void aTabShowsItsOwnKindOfBoardOnceANewGameHasLeftIt()
    {
        const auto* cursor = user_->window().findChild<ui::GameCursor*>();
        user_->press("Ctrl+N");
        user_->clickSquares({{15, 15}});
        user_->press("Ctrl+S");
        user_->retype("path", ui::fromPath(user_->files() / "new.sgf"));
        user_->press("Return");
        QTRY_COMPARE(user_->see<ui::Tabs>()->currentIndex(), 1);
        user_->press("Ctrl+Tab");
        QTRY_COMPARE(user_->listed(), "1 2 3 4");
        QTRY_VERIFY(cursor->game().info.rules->hasShapes());
    }

    void aNewBoardLeavesAFilesOnlyGameItsTab()
    {
        const auto* cursor = user_->window().findChild<ui::GameCursor*>();
        user_->drop(user_->files().write("one.sgf", "(;PB[Yew];B[jj])"));
        QTRY_COMPARE(cursor->game().info.tag("PB"), "Yew");
        user_->press("Ctrl+N");
        QCOMPARE(user_->see<ui::Tabs>()->count(), 3);
        user_->press("Ctrl+Shift+Tab");
        QCOMPARE(cursor->game().info.tag("PB"), "Yew");
    }

    void ofTwoMirrorImagesTheGamesOwnIsNamed_data()
    {
        QTest::addColumn<QString>("point");
        QTest::addColumn<QString>("label");
        QTest::newRow("left") << "dd"
                              << "D16";
        QTest::newRow("below") << "pp"
                               << "Q4";
    }

    void ofTwoMirrorImagesTheGamesOwnIsNamed()
    {
        QFETCH(QString, point);
        QFETCH(QString, label);
        user_->drop(user_->files().write("one.sgf", "(;PB[Yew];B[pd];W[" + point.toStdString() + "])"));
        QTRY_COMPARE(User::column(user_->see<QTreeWidget>("explorerMoves")), "Q16");
        user_->press("Right");
        QTRY_COMPARE(User::column(user_->see<QTreeWidget>("explorerMoves")), label);
    }

    void aHandicapIsExploredThoughItNamesNoTurn()
    {
        user_->drop(user_->files().write("handicap.sgf", "(;AB[pd][dp];W[jj])"));
        QTRY_COMPARE(User::column(user_->see<QTreeWidget>("explorerMoves")), "K10");
    }

    void aFilesNamesHoldForAllItsGames()
    {
        user_->drop(
            user_->files().write("life.sgf", "(;XT[problem-games]XN[Corner life][Part one]SZ[9];B[aa])(;SZ[9];W[bb])"));
        QTRY_COMPARE(user_->text("fileNames"), "Corner life · Part one");
        User::click(user_->see<QTableView>(), 1);
        const auto* cursor = user_->window().findChild<ui::GameCursor*>();
        QTRY_VERIFY(cursor->game().info.tag("XT").empty());
        QCOMPARE(cursor->fileInfo().type, FileType::ProblemGames);
        QVERIFY(user_->window().findChild<QTreeWidget*>("explorerMoves")->isHidden());
        QCOMPARE(User::column(user_->see<QTableView>(), 11), "life life");
    }

private:
    void studyInvasion()
    {
        user_->clickSquares({{15, 15}, {16, 16}});
        const auto at = [&](Square square) { return board_->boardGeometry()->rectOf(square).center().toPoint(); };
        QTest::mousePress(board_, Qt::LeftButton, Qt::ShiftModifier, at({13, 13}));
        QTest::mouseMove(board_, at({18, 18}));
        QTest::mouseRelease(board_, Qt::LeftButton, Qt::ShiftModifier, at({18, 18}));
        QTRY_COMPARE(user_->listed(), "1 2 3");
    }

    std::optional<User> user_;
    ui::BoardView* board_ = nullptr;
};

KIFOLIO_TEST(GoStudyTest)
#include "go_study_test.moc"
