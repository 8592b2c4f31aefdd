#include "tests/looks/board_desk.h"
#include "tests/support/test_main.h"
#include "ui/board/board_painter.h"
#include "ui/board/board_tool.h"

#include <QMouseEvent>

using namespace kifolio;
using namespace kifolio::test;
using namespace kifolio::ui;

namespace {

/// Takes the left button, and paints where it was let go.
struct Brush : BoardTool {
    bool press(const BoardPointer& pointer) override { return pointer.event.button() == Qt::LeftButton; }
    void release(const BoardPointer& pointer) override { painted = pointer.square; }
    void paint(const BoardCanvas& canvas) override
    {
        if (painted)
            canvas.board.tint(*painted, Qt::magenta);
    }
    std::optional<Square> painted;
};

} // namespace

class BoardToolsTest : public QObject {
    Q_OBJECT

private slots:
    void theLastToolTakesTheGestureUntilItIsGone()
    {
        const BoardDesk desk;
        Brush first;
        desk.board->addTool(first);
        {
            Brush second;
            desk.board->addTool(second);
            desk.drag("e2", "e4");
            QVERIFY(second.painted == desk.square("e4") && !first.painted);
            QCOMPARE(desk.middleOf("e4"), QColor(Qt::magenta));
        }
        desk.drag("d2", "d4");
        QVERIFY(first.painted == desk.square("d4"));
        QCOMPARE(movesTo(desk.cursor), "");
        desk.board->removeTool(first);
        desk.drag("d2", "d4");
        QCOMPARE(movesTo(desk.cursor), "d4");
    }

    void anotherSetupIsShownWithoutTouchingTheGame()
    {
        BoardDesk desk(gameOf("e4"));
        const QColor pawn = desk.middleOf("a2");
        desk.board->showSetup(ShownSetup{});
        QVERIFY(desk.middleOf("a2") != pawn);
        desk.drag("d2", "d4");
        QTest::keyClicks(desk.board, "d4");
        QVERIFY(!desk.cursor.document()->isModified());
        desk.cursor.forward();
        QCOMPARE(desk.middleOf("a2"), pawn);
    }

    void scidsDrawingsAreReadAndConvertedWhenEdited()
    {
        Game game = gameOf("");
        addComment(game, rootNode, "[%draw arrow,e2,e4,yellow] Centre [%draw full,d5,blue] [%draw ?,a1,red]");
        const BoardDesk desk(game);
        QCOMPARE(desk.board->marks(),
                 (std::vector<Mark>{{{4, 1}, {4, 3}, Mark::Colour::Yellow}, {{3, 4}, {3, 4}, Mark::Colour::Blue}}));
        desk.click("h3", Qt::RightButton, Qt::ShiftModifier);
        QCOMPARE(desk.cursor.game().tree.annotations(rootNode).comments.at(0).text,
                 "[%csl Bd5,Rh3] [%cal Ye2e4] Centre [%draw ?,a1,red]");
        desk.cursor.document()->undo();
        QVERIFY(desk.cursor.game() == game);
        QCOMPARE(desk.board->marks().size(), 2U);
    }

    void marksOnAGoBoardAreSgfMarkup()
    {
        const BoardDesk desk(goGame("SZ[9]"));
        desk.drag("A9", "C7", Qt::RightButton);
        desk.click("B9", Qt::RightButton);
        const Annotations& annotations = desk.cursor.game().tree.annotations(rootNode);
        QCOMPARE(annotations.values("AR").front(), "aa:cc");
        QCOMPARE(annotations.values("CR").front(), "ba");
        QCOMPARE(desk.board->overlay().markup.arrows.size(), 1U);
    }
};

KIFOLIO_TEST(BoardToolsTest)
#include "board_tools_test.moc"
