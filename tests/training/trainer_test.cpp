#include "core/formats/game_writer.h"
#include "tests/support/test_main.h"
#include "tests/training/samples.h"
#include "tests/window/user.h"
#include "ui/document/game_cursor.h"
#include "ui/training/progress_keeper.h"

#include <QComboBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace kifolio::test {

class TrainerTest : public QObject {
    Q_OBJECT

    static QString headline(const User& user) { return user.text("practice.headline"); }

    static bool hasDue(const User& user, int cards)
    {
        return User::column(user.window().findChild<QListWidget*>("sidebar")).contains(QString("Due: %1").arg(cards));
    }

    /// The first due card, as the progress file has it.
    static QString cardText(const User& user)
    {
        const auto cards = (*db::ProgressFile::open(user.files() / "progress.sqlite"))->dueCards(ui::today(), 1);
        if (!cards || cards->empty())
            return {};
        const Game& game = cards->front().game;
        return ui::fromUtf8(gameText(pack(game), formatOf(game.info)).value());
    }

    static void openFirstGame(const User& user, std::string_view name, std::string_view text)
    {
        user.drop(user.files().write(name, text));
        QTRY_VERIFY(user.listed().startsWith("1"));
        QTRY_VERIFY(user.window().findChild<QAction*>("train.guess")->isEnabled());
    }

private slots:
    void aGoProblemIsFailedAndReviewedAfterItsFileHasGone()
    {
        User user;
        const auto file =
            user.files().write("set.sgf", cornerProblem("XT[problems](;B[da];W[ba])(;B[ba]C[RIGHT Alive.])"));
        user.drop(file);
        QTRY_COMPARE(headline(user), "Black to play");
        for (const QAbstractItemView* view : user.window().findChildren<QAbstractItemView*>())
            QVERIFY(!view->isVisible());
        user.press("Right");
        QVERIFY(user.see<ui::BoardView>()->overlay().nextMoves.empty());
        QVERIFY(!user.see<ui::BoardView>()->overlay().lastPlaced);

        user.retype("practice.typed", "Z99\r");
        QCOMPARE(user.text("practice.detail"), "Z99 is not a legal move here.");
        user.clickSquares({{3, 8}});
        QTRY_COMPARE(headline(user), "✗ Wrong");
        QCOMPARE(user.see<ui::BoardView>()->overlay().lastPlaced, (Square{1, 8}));
        QTRY_VERIFY(hasDue(user, 1));

        std::filesystem::remove(file);
        user.restart();
        QTRY_VERIFY(hasDue(user, 1));
        user.command("review due");
        QTRY_COMPARE(headline(user), "Black to play");
        user.press("H");
        QCOMPARE(user.see<ui::BoardView>()->marks().size(), 1U);
        user.clickSquares({{1, 8}});
        QTRY_COMPARE(headline(user), "✓ Right");
        QCOMPARE(user.see<QPlainTextEdit>("practice.comment")->toPlainText(), "Alive.");
        QTRY_VERIFY(hasDue(user, 0));
        user.press("N");
        QCOMPARE(user.text("train.notice"), "Finished: 1 right, 0 missed.");
    }

    void everyWayToTrainIsNamed()
    {
        const User user;
        openFirstGame(user, "one.pgn", "1. e4 e5 *");
        user.press("Ctrl+3");
        QCOMPARE(user.see<QPushButton>("train.drillBlack.button")->text(), "Drill This Tree as Black");
        for (const QPushButton* button : user.see("progress")->findChildren<QPushButton*>())
            QVERIFY(!button->text().isEmpty());
    }

    void browsingGivesNoAnswerAway()
    {
        const User user;
        user.drop(user.files().write("set.sgf", cornerProblem("XT[problems](;B[ba]C[RIGHT])") +
                                                    cornerProblem("C[Second](;B[ca]C[RIGHT])")));
        QTRY_COMPARE(headline(user), "Black to play");
        user.press("Ctrl+1");
        const QWidget* cover = user.see("answerCover");
        user.press("Right");
        QTRY_VERIFY(!user.see<ui::BoardView>()->overlay().lastPlaced);
        QVERIFY(!user.window().findChild<QAction*>("engine.toggle")->isEnabled());
        user.window().findChild<QAction*>("newBoard.same")->trigger();
        QVERIFY(user.window().findChild<QAction*>("engine.toggle")->isEnabled());
        User::click(user.see<QTableView>(), 0);
        QTRY_VERIFY(cover->isVisible());

        user.press("Ctrl+3");
        user.clickSquares({{1, 8}});
        QTRY_COMPARE(headline(user), "✓ Right");
        user.press("Ctrl+1");
        QVERIFY(!cover->isVisible());
        user.press("PgDown");
        User::click(user.see("train.showAnswer.button"));
        QVERIFY(!cover->isVisible());
        user.press("Right");
        QCOMPARE(user.see<ui::BoardView>()->overlay().lastPlaced, (Square{2, 8}));
    }

    void theProblemAndTheChosenMarksSurviveARestart()
    {
        User user;
        const std::string problem = cornerProblem("(;B[da])(;B[ba]C[RIGHT])");
        user.drop(user.files().write("set.sgf", problem + problem));
        QTRY_COMPARE(user.listed(), "1 2");
        QVERIFY(hasDue(user, 0));
        user.press("F6");
        QTRY_COMPARE(headline(user), "Black to play");
        QTest::keyClick(user.see<QComboBox>("practice.marks"), Qt::Key_End);
        user.press("N");
        QTRY_VERIFY(user.window().findChild<QAction*>("practice.hint")->isEnabled());

        user.restart();
        QTRY_COMPARE(headline(user), "Black to play");
        QVERIFY(user.text("practice.place").startsWith("2 of 2"));
        user.clickSquares({{3, 8}});
        QTRY_COMPARE(headline(user), "✓ Right");
    }

    void aSavedEditReachesItsCard()
    {
        const User user;
        openFirstGame(user, "one.sgf", cornerProblem("(;B[ba]XF[right])"));
        user.press("Shift+F6");
        QTRY_COMPARE(headline(user), "Black to play");
        user.press("S");
        QTRY_VERIFY(hasDue(user, 1));
        user.press("Ctrl+2");
        user.clickSquares({{2, 8}});
        User::click(user.see("flag.right.button"));

        user.press("Ctrl+S");
        QTRY_VERIFY(cardText(user).contains("B[ca]"));
    }

    void cardsFollowARenamedFile()
    {
        const User user;
        openFirstGame(user, "old.pgn", "1. e4 *");
        user.command("drill this tree as white");
        QTRY_COMPARE(headline(user), "White to play");
        user.press("S");
        QTRY_VERIFY(hasDue(user, 1));
        user.press("Ctrl+1");
        user.press("Ctrl+W");
        std::filesystem::remove(user.files() / "old.pgn");
        user.drop(user.files().write("new.pgn", "1. e4 (1. d4) *"));
        QTRY_VERIFY(cardText(user).contains("d4"));
    }

    void aCoveredPuzzleShowsItsQuestionAndNoMore()
    {
        const User user;
        user.drop(user.files().write("puzzles.csv", puzzleTable));
        QTRY_COMPARE(headline(user), "White to play");
        user.press("Ctrl+1");
        User::click(user.see<QTableView>(), 0);
        QVERIFY(user.see("answerCover"));
        QTRY_COMPARE(user.window().findChild<ui::GameCursor*>()->position()->turn(), Side::White);
        QVERIFY(!user.window().findChild<QAction*>("train.makeProblem")->isEnabled());
    }

    void anAnnouncedMateIsWorkedOut()
    {
        const User user;
        user.drop(user.files().write(
            "mates.epd",
            "7k/8/8/5K2/8/8/8/R7 w - - bm #2;\n7k/8/6K1/8/8/8/8/R7 b - - bm #-1;\n7k/8/8/8/8/8/8/R3K3 w - - bm #9;\n"));
        QTRY_COMPARE(user.listed(), "1 2 3");
        user.press("F6");
        QTRY_COMPARE(user.see<QPlainTextEdit>("practice.comment")->toPlainText(), "Mate in 2.");
        user.clickSquares({{5, 4}, {6, 5}});
        QTRY_COMPARE(user.text("practice.detail"), "Go on.");
        user.clickSquares({{0, 0}, {0, 7}});
        QTRY_COMPARE(headline(user), "✓ Right");
        user.press("N");
        QTRY_COMPARE(headline(user), "White to play");
        user.clickSquares({{0, 0}, {0, 7}});
        QTRY_COMPARE(headline(user), "✓ Right");
        user.press("N");
        QTRY_COMPARE(user.see<QPlainTextEdit>("practice.comment")->toPlainText(), "Mate in 9.");
        QVERIFY(user.window().findChild<QAction*>("practice.playOn")->isEnabled());
    }

    void aPieceInHandIsDropped()
    {
        const User user;
        user.drop(user.files().write(
            "drop.pgn",
            "[XT \"problems\"]\n[Variant \"Crazyhouse\"]\n[FEN \"6rk/6pp/8/8/8/8/8/K7[N] w - - 0 1\"]\n\n1. N@f7# *"));
        QTRY_COMPARE(headline(user), "White to play");
        QWidget* hands = user.see("hands");
        QTest::mouseClick(hands, Qt::LeftButton, {}, hands->rect().bottomLeft() + QPoint(20, -20));
        user.clickSquares({{5, 6}});
        QTRY_COMPARE(headline(user), "✓ Right");
    }

    void aSampleOpensFromTheFirstScreen()
    {
        const User user;
        User::click(user.see("welcome.file.sample.go-problems.sgf"));
        QTRY_COMPARE(headline(user), "Black to play");
    }

    void chessPuzzlesAreSolvedByMouseAndKeys()
    {
        const User user;
        user.drop(user.files().write("puzzles.csv", puzzleTable));
        QTRY_COMPARE(headline(user), "White to play");
        user.clickSquares({{4, 0}, {4, 6}});
        QTRY_COMPARE(headline(user), "✗ Not covered");
        user.press("B");
        user.clickSquares({{4, 0}, {4, 7}});
        QTRY_COMPARE(headline(user), "✓ Right");
        user.press("N");
        QTRY_COMPARE(headline(user), "White to play");
        user.press("M");
        User::type("Nf6\r");
        QTRY_COMPARE(user.text("practice.detail"), "Go on.");
        user.press("Esc");
        user.press("S");
        QCOMPARE(headline(user), "Solution");
        user.press("F");
        QVERIFY(user.see<QTableView>());
        user.press("Ctrl+3");
        QVERIFY(user.see("practice"));
    }

    void aRepertoireIsDrilledAndSlipsAreFound()
    {
        const User user;
        openFirstGame(user, "white.pgn", whiteRepertoire);
        user.command("drill this tree as white");
        QTRY_COMPARE(headline(user), "White to play");
        user.clickSquares({{5, 1}, {5, 2}});
        QTRY_COMPARE(user.see<QPlainTextEdit>("practice.comment")->toPlainText(), "Too weakening.");
        QTRY_VERIFY(user.window().findChild<QAction*>("practice.hint")->isEnabled());
        user.clickSquares({{2, 1}, {2, 3}});
        QTRY_VERIFY(user.text("practice.place").startsWith("2 of 5"));

        user.drop(user.files().write(
            "mine.pgn", "[White \"Ahorn\"]\n\n1. d4 Nf6 2. Bg5 *\n\n[White \"Birch\"]\n\n1. c4 e6 2. g3 *\n"));
        QTRY_COMPARE(user.listed(), "1 2");
        user.command("find slips");
        user.retype({}, "ahorn\r");
        QTRY_COMPARE(user.text("train.notice"), "Positions found: 1. New cards: 1.");
    }

    void aGapIsFilledAndDrilled()
    {
        const User user;
        const auto mine = user.files().write("mine.pgn", "1. e4 e5 2. Nf3 *\n");
        user.drop(mine);
        QVERIFY(user.waitUntilIdle());
        user.command("my repertoires");
        User::click(user.see("addWhite"));
        user.press("Esc");
        user.drop(
            user.files().write("club.pgn", "[Black \"Birch\"]\n\n1. e4 c5 0-1\n\n[Black \"Birch\"]\n\n1. e4 e6 0-1\n"));
        QTRY_COMPARE(user.listed(), "1 2");
        QVERIFY(user.waitUntilIdle());
        user.command("prepare for");
        user.retype("opponent", "birch\r");
        auto* gaps = user.see<QTreeWidget>("gaps");
        QTRY_COMPARE(gaps->topLevelItemCount(), 2);
        User::click(gaps, 0);
        user.clickSquares({{3, 1}, {3, 3}});
        User::click(user.see("addLine"));
        QTRY_COMPARE(gaps->topLevelItemCount(), 1);
        QVERIFY(user.files().read("mine.pgn").starts_with("1. e4 e5 2. Nf3 *\n"));
        QVERIFY(user.files().read("mine.pgn").find("2. d4") != std::string::npos);
        User::click(user.see("drillLines"));
        QTRY_VERIFY(user.text("practice.place").startsWith("1 of 2"));
    }

    void aSetOfProblemsIsRecognised()
    {
        const User user;
        std::string set;
        for (int count = 0; count < 10; ++count)
            set += cornerProblem(";B[ba]C[RIGHT]");
        user.drop(user.files().write("set.sgf", set));
        QTRY_VERIFY(user.listed().endsWith("10"));
        User::click(user.see<QTableView>(), 2);
        User::click(user.see("train.practise.button"));
        QTRY_VERIFY(user.text("practice.place").startsWith("3 of 10"));
    }

    void movesOfAGameAreGuessed()
    {
        const User user;
        openFirstGame(user, "game.pgn", "1. e4 e5 2. Nf3 Nc6 *");
        user.command("guess the move");
        QTRY_COMPARE(headline(user), "White to play");
        user.clickSquares({{3, 1}, {3, 3}});
        QTRY_COMPARE(headline(user), "✗ The game went e4");
        QTRY_VERIFY(hasDue(user, 1));
    }

    void aProblemIsWrittenCheckedAndTried()
    {
        const User user;
        openFirstGame(user, "game.pgn", "1. f3 e5 2. g4 *");
        user.press("End");
        user.command("make a problem");
        user.clickSquares({{3, 6}, {3, 4}});
        User::click(user.see("flag.wrong.button"));
        user.command("check problems");
        QTRY_COMPARE(User::column(user.see<QListWidget>()), "No. 1: No line reaches a right answer");
        user.press("Esc");
        User::click(user.see("flag.right.button"));
        user.press("Shift+F6");
        QTRY_COMPARE(headline(user), "Black to play");
        user.clickSquares({{3, 6}, {3, 4}});
        QTRY_COMPARE(headline(user), "✓ Right");
    }

    void theAuthorOfANewProblemFileStaysInTheEditor()
    {
        const User user;
        openFirstGame(user, "game.sgf", "(;SZ[9];B[aa];W[bb])");
        user.command("make a problem");
        user.press("Ctrl+S");
        user.retype("path", ui::fromPath(user.files() / "mine.sgf"));
        user.press("Return");
        QTRY_COMPARE(user.window().windowTitle().left(8), "mine.sgf");
        QTRY_COMPARE(user.listed(), "1");
        ui::JobSlot::waitForAll();
        QApplication::processEvents();
        QVERIFY(user.files().read("mine.sgf").find("XT[problems]") != std::string::npos);
        QVERIFY(!user.window().findChild<QLabel*>("practice.headline")->isVisible());
    }

    void aProblemThatWasJustMadeIsNotLostWithItsTab()
    {
        const User user;
        openFirstGame(user, "game.pgn", "1. e4 e5 2. Nf3 *");
        user.press("Right");
        user.command("make a problem");
        user.press("Ctrl+W");
        QVERIFY(user.see("discard")->isEnabled());
    }

    void theJosekiPanelMakesWayInChess()
    {
        const User user;
        openFirstGame(user, "game.sgf", "(;SZ[19];B[pd]TE[1])");
        const auto* legend = user.window().findChild<QWidget*>("joseki.legend");
        QTRY_VERIFY(!legend->visibleRegion().isEmpty());
        user.window().findChild<QAction*>("newBoard.chess")->trigger();
        QTRY_VERIFY(legend->visibleRegion().isEmpty());
    }

    void theJosekiLegendComesUpOnceByItself()
    {
        const User user;
        openFirstGame(user, "game.sgf", "(;SZ[19];B[pd];W[qf]TE[1];B[nc];W[qc]BM[1])");
        const auto* legend = user.window().findChild<QWidget*>("joseki.legend");
        QVERIFY(!legend->isVisible());
        user.press("Right");
        QTRY_VERIFY(!legend->visibleRegion().isEmpty());
        user.window().findChild<QAction*>("view.joseki")->trigger();
        QTRY_VERIFY(legend->visibleRegion().isEmpty());
        user.press("Right");
        user.press("Right");
        QVERIFY(legend->visibleRegion().isEmpty());
    }

    void theDictionaryFollowsBesideALibrary()
    {
        const User user;
        user.drop(user.files().write("games.sgf",
                                     "(;SZ[19]RE[B+R];B[pd];W[qf];B[nc])(;SZ[19]RE[B+R];B[pd];W[dd];B[fc];W[cf])"));
        QTRY_COMPARE(user.listed(), "1 2");
        QTRY_VERIFY(user.window().findChild<ui::GameCursor*>()->game().info.rules->hasShapes());
        user.drop(user.files().write("joseki.sgf", smallDictionary));
        QTRY_VERIFY(user.window().findChild<QAction*>("joseki.freeBoard")->isEnabled());
        user.command("free board");
        user.clickSquares({{15, 15}, {3, 3}, {5, 2}});
        auto* moves = user.see<QTreeWidget>("joseki.moves");
        QCOMPARE(User::column(moves), "C6 E3 Tenuki");
        QTRY_COMPARE(User::column(moves, 1), "2  ");
        QCOMPARE(User::column(moves, 2), "50%  ");
        User::click(moves, 2);
        QCOMPARE(User::column(moves), "C6");
    }
};

KIFOLIO_TEST(TrainerTest)

} // namespace kifolio::test

#include "trainer_test.moc"
