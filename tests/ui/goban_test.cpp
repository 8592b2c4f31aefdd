#include "tests/support/test_main.h"
#include "tests/ui/sample_games.h"
#include "ui/board/board_panel.h"
#include "ui/board/board_view.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QSignalSpy>

#include <cmath>

using namespace kifolio;
using namespace kifolio::test;
using namespace kifolio::ui;

namespace {

struct GobanWindow {
    explicit GobanWindow(const std::string& nodes, Symmetry turned = {})
    {
        cursor.setGame(goGame(nodes), rootNode, turned);
        panel.resize(436, 470);
        panel.show();
        QVERIFY(QTest::qWaitForWindowActive(&panel));
        panel.setFocus();
        QTest::mouseMove(panel.windowHandle(), {1, 1});
    }

    /// Squares are named as on a board of 19 lines, whatever this board's labels are.
    [[nodiscard]] static Square square(const char* name) { return findRules("go")->parseSquare(name).value(); }
    [[nodiscard]] QRect rectOf(const char* name) const { return board.boardGeometry()->rectOf(square(name)).toRect(); }
    [[nodiscard]] QImage picture(const char* name) const { return board.grab(rectOf(name)).toImage(); }
    [[nodiscard]] QAction* action(const char* id) const { return panel.findChild<QAction*>(id); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const { QTest::keyClick(&board, key, modifiers); }
    void click(const char* name) const { QTest::mouseClick(&board, Qt::LeftButton, {}, rectOf(name).center()); }

    [[nodiscard]] bool showsBlack(const char* name) const
    {
        const QImage cell = picture(name);
        return cell.pixelColor(cell.width() * 7 / 10, cell.height() * 7 / 10).lightness() < 60;
    }

    void drag(const char* from, const char* to, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mousePress(&board, Qt::LeftButton, modifiers, rectOf(from).center());
        QTest::mouseMove(&board, rectOf(to).center());
        QTest::mouseRelease(&board, Qt::LeftButton, modifiers, rectOf(to).center());
    }

    [[nodiscard]] QString label(const char* line, const char* name) const
    {
        return panel.findChild<QWidget*>(line)->findChild<QLabel*>(name)->text();
    }

    GameCursor cursor;
    BoardPanel panel{cursor};
    BoardView& board = panel.board();
};

} // namespace

class GobanTest : public QObject {
    Q_OBJECT

private slots:
    void linesLieOnWholePixelsAtEverySize()
    {
        for (const char* id : {"go:2", "go:9", "go:19", "go:52", "go:13x5", "go:3x40"}) {
            for (const qreal ratio : {1.0, 1.25, 1.5, 2.0}) {
                const BoardGeometry places(findRules(id)->board(), {421, 430}, ratio, false);
                const qreal edge = (places.rectOf({1, 1}).center().x() - places.lineWidth() / 2) * ratio;
                QVERIFY2(std::abs(edge - std::round(edge)) < 1e-6, id);
                QVERIFY2(QRectF(-1, -1, 422, 431).contains(places.frame()), id);
            }
        }
    }

    void clicksCaptureAndThePlayerLinesCount()
    {
        GobanWindow shown("SZ[9]PB[Ada]BR[3 dan]PW[<b>Bo]WR[9p]KM[6,5]AB[bi]AW[ai]");
        shown.click("A2");
        QVERIFY(shown.showsBlack("A2"));
        QCOMPARE(shown.label("below", "name") + shown.label("below", "rating"), "Ada3d");
        QCOMPARE(shown.label("below", "points"), "Prisoners 1");
        QCOMPARE(shown.label("above", "name"), "<b>Bo");
        QCOMPARE(shown.label("above", "points"), "Komi 6.5 · Prisoners 0");
        shown.click("A1");
        QCOMPARE(movesTo(shown.cursor), "B[ah]");
    }

    void aGhostShowsOnlyWhereAStoneMayGo()
    {
        const GobanWindow shown("SZ[9]AW[bi][ah]");
        const auto hoveringShows = [&](const char* name) {
            const QImage before = shown.picture(name);
            QTest::mouseMove(shown.panel.windowHandle(), shown.board.mapToParent(shown.rectOf(name).center()));
            return shown.picture(name) != before;
        };
        QVERIFY(hoveringShows("E5"));
        QVERIFY(!hoveringShows("A1"));
    }

    void movesAreTypedAndPassed()
    {
        GobanWindow shown("");
        QTest::keyClicks(&shown.board, "q16");
        shown.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(movesTo(shown.cursor), "B[pd] W[]");
        QCOMPARE(shown.label("below", "note"), "White passed");
    }

    void chessHasNoUseForTheGoActions()
    {
        GobanWindow shown("");
        shown.drag("A1", "C3", Qt::ShiftModifier);
        shown.cursor.setGame(gameOf("e4"));
        shown.drag("A1", "C3", Qt::ShiftModifier);
        QVERIFY(!shown.board.region());
        for (const char* id : {"board.pass", "board.score", "board.selectRegion", "board.moveNumbers"})
            QVERIFY2(!shown.action(id)->isEnabled(), id);
    }

    void aRegionIsDraggedMarkedAndCleared()
    {
        GobanWindow shown(";B[pd]");
        const QSignalSpy changed(&shown.board, &BoardView::regionChanged);
        const QImage outside = shown.picture("K10");
        shown.press(Qt::Key_R, Qt::ControlModifier);
        shown.drag("T19", "N13");
        const QImage unmarked = shown.picture("P15");
        for (const char* name : {"P15", "O14", "O14", "A1"})
            shown.click(name);
        shown.press(Qt::Key_Right);
        QVERIFY(shown.board.region() == BoardRegion({12, 12}, {18, 18}, {{14, 14}}));
        QCOMPARE(changed.size(), 4);
        QVERIFY(shown.picture("K10") != outside && shown.picture("P15") != unmarked);
        QVERIFY(!shown.cursor.document()->isModified());
        shown.press(Qt::Key_Escape);
        QVERIFY(!shown.board.region());
        QVERIFY(!shown.action("board.selectRegion")->isChecked());
    }

    void aShiftDraggedRegionOutlastsMovesAndGames()
    {
        GobanWindow shown("");
        shown.drag("A1", "C4", Qt::ShiftModifier);
        shown.click("B2");
        QCOMPARE(movesTo(shown.cursor), "B[br]");
        shown.cursor.setGame(goGame(";B[aa]"));
        QVERIFY(shown.board.region() == BoardRegion({0, 0}, {2, 3}));
        shown.cursor.setGame(goGame("SZ[9]"));
        QVERIFY(!shown.board.region());
    }

    void aTurnedGameIsShownAndPlayedTurned()
    {
        for (const Symmetry turned : allSymmetries) {
            GobanWindow shown("SZ[9:7]AB[bg]PL[B]", turned);
            const auto nameOf = [&](Square square) { return findRules("go")->squareName(turned.map(square, {9, 7})); };
            QVERIFY(shown.showsBlack(nameOf({1, 0}).c_str()));
            QVERIFY(shown.cursor.shownSetup().at(turned.map({1, 0}, {9, 7})));
            shown.click(nameOf({2, 5}).c_str());
            shown.cursor.playShown({Side::White, {{std::nullopt, turned.map({8, 1}, {9, 7})}}});
            QCOMPARE(movesTo(shown.cursor), "B[cb] W[if]");
        }
    }

    void lettersStandOnShownPointsUntilThePositionChanges()
    {
        GobanWindow shown(";B[jj]", {.mirrorsFiles = true});
        const QImage bare = shown.picture("C4");
        shown.board.setLetters({{GobanWindow::square("C4"), "A"}, {Square{40, 40}, "B"}});
        QVERIFY(shown.picture("C4") != bare);
        shown.press(Qt::Key_Right);
        QCOMPARE(shown.picture("C4"), bare);
        QTest::keyClicks(&shown.board, "C4");
        QCOMPARE(movesTo(shown.cursor), "B[jj] W[qp]");
    }

    void everyKindOfMarkupLooksDifferent()
    {
        GobanWindow shown("SZ[9]");
        QList<QImage> seen{shown.picture("E5")};
        for (const std::string markup :
             {"CR[ee]", "SQ[ee]", "TR[ee]", "MA[ee]", "SL[ee]", "LB[ee:A]", "LB[ee:long text]", "LN[aa:ee]",
              "AR[aa:ee]", "DD[ee]", "TB[ee]", "TW[ee]", "VW[aa:id][ai]", ";B[ee]", ";W[ee]", ";B[ee]XJ[joseki]",
              ";B[ee]XJ[mistake]"}) {
            shown.cursor.setGame(goGame("SZ[9]" + markup));
            QVERIFY2(!seen.contains(shown.picture("E5")), markup.c_str());
            seen.append(shown.picture("E5"));
        }
    }

    void aViewFillsTheBoard()
    {
        GobanWindow shown("VW[aa:fd];VW[]");
        QCOMPARE(shown.board.boardGeometry()->columns(), 6);
        shown.click("F16");
        QCOMPARE(movesTo(shown.cursor), "B[fd]");
        shown.cursor.goTo(NodeId{1});
        QCOMPARE(shown.board.boardGeometry()->columns(), 19);
    }

    void theRecordOverrulesTheOptions()
    {
        GobanWindow shown("SZ[9];B[aa];W[bb]XF[numbers][coordinates];B[cc]");
        const Overlay& overlay = shown.board.overlay();
        shown.action("board.coordinates")->trigger();
        shown.press(Qt::Key_Right);
        const QImage unnumbered = shown.picture("A9");
        QVERIFY(overlay.numbers.empty() && !overlay.hasCoordinates);
        shown.press(Qt::Key_M, Qt::ControlModifier);
        QVERIFY(shown.picture("A9") != unnumbered);
        shown.press(Qt::Key_M, Qt::ControlModifier);
        shown.press(Qt::Key_Right);
        QVERIFY(overlay.numbers.size() == 2 && overlay.hasCoordinates);
        QCOMPARE(overlay.nextMoves.size(), 1U);
        shown.action("board.nextMoves")->trigger();
        QVERIFY(overlay.nextMoves.empty());
    }

    void jumpFlagsActOnKeysAndWheel()
    {
        GobanWindow shown(";B[aa]XF[jump-next];W[bb];B[cc]XF[jump-previous];W[dd]C[Here];B[ee]");
        shown.press(Qt::Key_Right);
        QCOMPARE(indexOf(shown.cursor.node()), 4U);
        QWheelEvent up({9, 9}, {9, 9}, {}, {0, 120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&shown.board, &up);
        QCOMPARE(indexOf(shown.cursor.node()), 0U);
    }

    void aProblemHidesItsAnswerAndSaysWhoPlays()
    {
        GobanWindow shown("AB[aa];W[ba]");
        QCOMPARE(shown.board.overlay().nextMoves.size(), 1U);
        shown.cursor.setFileInfo({.type = FileType::ProblemGames});
        QVERIFY(shown.board.overlay().nextMoves.empty());
        QCOMPARE(shown.label("below", "note"), "White plays first");
        shown.click("B19");
        QVERIFY(shown.cursor.node() == NodeId{1} && !shown.cursor.document()->isModified());
    }

    void clicksMarkDeadGroups_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("result");
        QTest::addColumn<QString>("white");
        QTest::newRow("territory") << "Japanese"
                                   << "Black by 6.5 (territory, 12 to 5.5)"
                                   << "Territory 5 + prisoners 0 + komi 0.5";
        QTest::newRow("area") << "Chinese"
                              << "Black by 4.5 (area, 15 to 10.5)"
                              << "Territory 5 + stones 5 + komi 0.5";
    }

    void clicksMarkDeadGroups()
    {
        QFETCH(QString, rules);
        QFETCH(QString, result);
        GobanWindow shown("SZ[5]KM[0.5]RU[" + rules.toStdString() + "]AB[ca:ce]AW[da:de][aa][ab];B[be]");
        const QLabel* line = shown.panel.findChild<QLabel*>("toolLine");
        shown.action("board.score")->trigger();
        QVERIFY(line->isVisible() && line->text().startsWith("White by"));
        const QImage neutral = shown.picture("A1");
        shown.click("A5");
        QCOMPARE(line->text().left(result.size()), result);
        QTEST(shown.label("above", "points"), "white");
        QVERIFY(shown.picture("A1") != neutral);
        shown.click("A4");
        QVERIFY(line->text().startsWith("White by"));
        shown.press(Qt::Key_Right);
        QVERIFY(!shown.action("board.score")->isChecked() && !line->isVisible());
    }
};

KIFOLIO_TEST(GobanTest)
#include "goban_test.moc"
