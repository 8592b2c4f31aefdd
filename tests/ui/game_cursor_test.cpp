#include "tests/support/test_main.h"
#include "tests/ui/sample_games.h"

#include <QSignalSpy>

using namespace kifolio;
using namespace kifolio::test;
using namespace kifolio::ui;

class GameCursorTest : public QObject {
    Q_OBJECT

private slots:
    void stepsStopAtBothEnds()
    {
        GameCursor cursor;
        cursor.setGame(gameOf("e4 e5"));
        const QSignalSpy moved(&cursor, &GameCursor::positionChanged);
        cursor.back();
        cursor.toEnd();
        cursor.forward();
        QCOMPARE(movesTo(cursor), "e4 e5");
        QCOMPARE(moved.size(), 1);
        QVERIFY(!cursor.transition());
    }

    void aStepBackSlidesThePieceHome()
    {
        GameCursor cursor;
        cursor.setGame(gameOf("Nf3"), NodeId{1});
        cursor.back();
        QCOMPARE(cursor.transition()->slides.size(), 1U);
        QCOMPARE(defaultRules().squareName(cursor.transition()->slides[0].to), "g1");
    }

    void variationsAreChosenAtThisMoveOrTheNext()
    {
        Game game = gameOf("e4 e5");
        addLine(game, NodeId{1}, "c5");
        addLine(game, NodeId{1}, "e6");
        GameCursor cursor;
        cursor.setGame(game, NodeId{1});
        cursor.nextVariation();
        QCOMPARE(movesTo(cursor), "e4 c5");
        cursor.nextVariation();
        cursor.nextVariation();
        QCOMPARE(movesTo(cursor), "e4 e6");
        for (int i = 0; i < 3; ++i)
            cursor.previousVariation();
        QCOMPARE(movesTo(cursor), "e4 e5");
    }

    void undoneMovesLeaveNoTrace()
    {
        const Game game = gameOf("e4 e5");
        GameCursor cursor;
        cursor.setGame(game);
        cursor.play(*cursor.position()->parseMove("e4"));
        QVERIFY(!cursor.document()->isModified());
        cursor.play(*cursor.position()->parseMove("c5"));
        cursor.play(*cursor.position()->parseMove("Nf3"));
        QVERIFY(cursor.document()->isModified());
        cursor.document()->undo();
        cursor.document()->undo();
        QVERIFY(!cursor.document()->isModified());
        QCOMPARE(movesTo(cursor), "e4");
        QVERIFY(cursor.game() == game);
    }

    void anIllegalMoveIsIgnored()
    {
        GameCursor cursor;
        cursor.play({.legs = {{Square{0, 0}, Square{0, 5}}}});
        QCOMPARE(cursor.game().tree.size(), 1U);
    }

    void aGameWithoutRulesHasNoPosition()
    {
        GameCursor cursor;
        cursor.setGame({}, NodeId{7});
        cursor.play({});
        QVERIFY(!cursor.position());
        QCOMPARE(cursor.node(), rootNode);
    }
};

KIFOLIO_TEST(GameCursorTest)
#include "game_cursor_test.moc"
