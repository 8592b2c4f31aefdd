#include "tests/support/test_main.h"
#include "tests/ui/sample_games.h"
#include "ui/notation/move_text.h"
#include "ui/notation/notation_view.h"

#include <QAction>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSignalSpy>

using namespace kifolio;
using namespace kifolio::test;
using namespace kifolio::ui;

namespace {

struct NotationWindow {
    explicit NotationWindow(Game game)
    {
        cursor.setGame(std::move(game));
        view.resize(420, 300);
        view.show();
    }

    [[nodiscard]] QString text() const { return moves->toPlainText().remove(u'\u2060').simplified(); }
    void trigger(const char* id) const { view.findChild<QAction*>(id)->trigger(); }
    void click(QPoint point) const { QTest::mouseClick(moves->viewport(), Qt::LeftButton, {}, point); }
    [[nodiscard]] bool showsCurrent() const { return moves->viewport()->rect().contains(moves->rectOf(cursor.node())); }

    GameCursor cursor;
    NotationView view{cursor};
    MoveText* moves = view.findChild<MoveText*>();
};

/// 1. e4 e5 (1... c5 2. Nf3) 2. Nc3, in which c5 is node 4.
Game gameWithVariation()
{
    Game game = gameOf("e4 e5 Nc3");
    addLine(game, NodeId{1}, "c5 Nf3");
    return game;
}

} // namespace

class NotationTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("QTextCursor")); }

    void annotationsAreShownAsABookWould()
    {
        Game game = gameWithVariation();
        game.info.result = GameResult::Draw;
        game.info.textBefore = "Title";
        game.tree.annotations(NodeId{1}).nags = {Nag{16}, Nag{5}};
        game.tree.annotations(NodeId{4}).comments = {{Comment::Place::BeforeMove, "Or"}};
        addComment(game, NodeId{1}, "[%clk 0:01:00] <b>best</b>");
        const NotationWindow shown(game);
        QCOMPARE(shown.text(), "Title 1.e4!? ± <b>best</b> 1…e5 Or 1…c5 2.Nf3 2.Nc3 ½–½");
        shown.trigger("notation.figurines");
        QVERIFY(shown.text().contains("2.♞c3"));
    }

    void whatProgramsWriteForThemselvesIsShownOnlyOnRequest()
    {
        Game game = gameOf("e4 e5 Nc3 Nf6");
        addComment(game, rootNode, "WhiteEngineOptions: Threads=3;, BlackEngineOptions: Hash=16;");
        addComment(game, NodeId{1}, "book, mb=+0+0+0+0+0,");
        addComment(game, NodeId{2}, "-0.26/9 1.5s Solid.");
        addComment(game, NodeId{3}, "d=15, mt=7280, pv=Nc3 Nf6, wv=1.21,");
        addComment(game, NodeId{4}, "Unfinished (Clocks: 15, 16)");
        const NotationWindow shown(game);
        QCOMPARE(shown.text(), "1.e4 e5 +0.26 Solid. 2.Nc3 +1.21 Nf6");
        shown.trigger("notation.engineData");
        QVERIFY(shown.text().contains("1.e4 book, mb=+0+0+0+0+0, 1…e5 -0.26/9 1.5s Solid."));
    }

    void aClickGoesToTheMoveWithoutRewriting()
    {
        NotationWindow shown(gameWithVariation());
        const QSignalSpy rewritten(shown.moves->document(), &QTextDocument::contentsChanged);
        shown.click(shown.moves->rectOf(NodeId{5}).center());
        QCOMPARE(movesTo(shown.cursor), "e4 c5 Nf3");
        shown.click({380, 250});
        QCOMPARE(movesTo(shown.cursor), "e4 c5 Nf3");
        QCOMPARE(rewritten.size(), 0);
    }

    void aFoldedVariationOpensWhenEntered()
    {
        NotationWindow shown(gameWithVariation());
        const QRect first = shown.moves->rectOf(NodeId{4});
        shown.click({first.left() - 7, first.center().y()});
        QCOMPARE(shown.text(), "1.e4 e5 1…c5 … 2.Nc3");
        shown.cursor.goTo(NodeId{5});
        QVERIFY(shown.showsCurrent());
    }

    void theTextFollowsEdits()
    {
        NotationWindow shown(gameOf("e4"));
        shown.cursor.play(*shown.cursor.position()->parseMove("d4"));
        QCOMPARE(shown.text(), "1.e4 1.d4");
        shown.cursor.document()->undo();
        QCOMPARE(shown.text(), "1.e4");
    }

    void theHeadingLeavesOutWhatIsUnknown()
    {
        Game game = gameOf("e4");
        game.info.tags = {
            {"White", "<i>Ada"}, {"Event", "?"}, {"Site", "Oslo"}, {"Date", "1999.??.??"}, {"Mood", "calm"}};
        const NotationWindow shown(game);
        QCOMPARE(shown.view.findChild<QLabel*>("players")->text(), "<i>Ada – Black");
        QCOMPARE(shown.view.findChild<QLabel*>("occasion")->text(), "Oslo · 1999");
        QVERIFY(!shown.text().contains("Mood"));
        shown.trigger("notation.allTags");
        QVERIFY(shown.text().contains("Mood calm"));
    }

    void aDamagedGameShowsCauseAndText()
    {
        const NotationWindow shown({.info = {.warnings = {{12, "unknown variant"}}, .verbatim = "1. x9\r\n<y> *"}});
        QVERIFY(shown.text().contains("Line 12: unknown variant"));
        QVERIFY(shown.text().endsWith("1. x9 <y> *"));
    }

    void anEmptyGameSaysWhatWouldFillIt() { QVERIFY(NotationWindow(gameOf("")).text().contains("appear here")); }

    void theCurrentMoveStaysInViewThousandsDeep()
    {
        Game game = gameOf("");
        const Game cycle = gameOf("Nf3 Nf6 Ng1 Ng8");
        const Game sideline = gameOf("a3 a6");
        NodeId deepest = rootNode;
        for (std::uint32_t ply = 0; ply < 3000; ++ply) {
            game.tree.addChild(deepest, sideline.tree.step(NodeId{1 + ply % 2}));
            deepest = game.tree.addChild(deepest, cycle.tree.step(NodeId{1 + ply % 4}));
        }
        NotationWindow shown(game);
        shown.cursor.goTo(deepest);
        QVERIFY(shown.showsCurrent());
        shown.cursor.play(*shown.cursor.position()->parseMove("e4"));
        QVERIFY(shown.showsCurrent());
        shown.cursor.toStart();
        QCOMPARE(shown.moves->verticalScrollBar()->value(), 0);
        shown.cursor.goTo(deepest);
        shown.cursor.setGame(gameOf("e4 e5"), NodeId{2});
        QVERIFY(shown.showsCurrent());
    }
};

KIFOLIO_TEST(NotationTest)
#include "notation_test.moc"
