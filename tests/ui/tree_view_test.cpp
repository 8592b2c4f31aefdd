#include "tests/support/test_main.h"
#include "tests/ui/sample_games.h"
#include "ui/notation/move_text.h"
#include "ui/tree/node_text.h"
#include "ui/tree/tree_panel.h"
#include "ui/tree/tree_view.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QToolTip>

#include <random>

using namespace kifolio;
using namespace kifolio::test;
using namespace kifolio::ui;

namespace {

struct TreeWindow {
    explicit TreeWindow(Game game)
    {
        cursor.setGame(std::move(game));
        panel.resize(380, 430);
        panel.show();
        QVERIFY(QTest::qWaitForWindowExposed(&panel));
    }

    [[nodiscard]] QPoint at(std::uint32_t node) const { return tree->rectOf(NodeId{node}).center(); }
    void click(QPoint point) const { QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, point); }
    void trigger(const char* id) const { panel.findChild<QAction*>(id)->trigger(); }
    [[nodiscard]] QString text() const { return panel.findChild<NodeText*>()->toPlainText().simplified(); }
    [[nodiscard]] QString label(const char* name) const { return panel.findChild<QLabel*>(name)->text(); }
    [[nodiscard]] bool showsCurrent() const { return tree->viewport()->rect().contains(tree->rectOf(cursor.node())); }

    GameCursor cursor;
    TreePanel panel{cursor};
    TreeView* tree = panel.findChild<TreeView*>();
};

/// Nodes 1 to 3 are the main line, and 4 to 6 a variation on the second move.
constexpr const char* branchedGame = ";B[pd](;W[dd];B[pp])(;W[qc];B[qd];W[pc])";

} // namespace

class TreeViewTest : public QObject {
    Q_OBJECT

private slots:
    void noTwoNodesOrEdgesShareACell()
    {
        std::mt19937 random(7);
        GameTree tree;
        for (std::uint32_t size = 1; size < 3000; ++size)
            tree.addChild(NodeId{random() % 4 == 0 ? static_cast<std::uint32_t>(random() % size) : size - 1}, {});
        const TreeLayout layout(tree, {});
        for (std::uint32_t i = 1; i < tree.size(); ++i) {
            const NodeId parent = *tree.parent(NodeId{i});
            const auto [column, row] = layout.cellOf(NodeId{i}).value();
            const auto from = layout.cellOf(parent).value();
            QVERIFY(layout.nodeIn({column, row}) == NodeId{i});
            QCOMPARE(column, from.column + 1);
            QCOMPARE(row == from.row, tree.firstChild(parent) == NodeId{i});
            for (int passed = from.row + 1; passed < row; ++passed)
                QVERIFY(!layout.nodeIn({from.column, passed}));
        }
    }

    void aClickGoesToTheNodeAndShowsItsText()
    {
        TreeWindow shown(goGame(";B[pd](;W[dd])(;W[qc]N[Invasion]BM[2]GB[1]XF[wrong]XJ[trick]C[<b>Too early</b>])"));
        shown.click(shown.at(3));
        QCOMPARE(shown.text(), "Move 2: White R17 · Invasion Wrong · Trick play · Very bad move · Good for Black "
                               "<b>Too early</b>");
        shown.click(shown.at(3) + QPoint(100, 0));
        QCOMPARE(movesTo(shown.cursor), "B[pd] W[qc]");
    }

    void hoveringShowsTheCommentAsText()
    {
        const TreeWindow shown(goGame(";B[pd]C[a <b> c]"));
        QHelpEvent hover(QEvent::ToolTip, shown.at(1), shown.tree->viewport()->mapToGlobal(shown.at(1)));
        QApplication::sendEvent(shown.tree->viewport(), &hover);
        QCOMPARE(QToolTip::text(), "<p>a &lt;b&gt; c</p>");
        QToolTip::hideText();
    }

    void everyMarkLooksDifferent()
    {
        TreeWindow shown(goGame(""));
        QList<QImage> seen;
        for (const std::string node :
             {"B[aa]", "W[aa]", "B[]", "AB[aa]", "XY[1]", "B[aa]C[x]", "B[aa]TE[1]", "B[aa]BM[1]", "B[aa]XF[right]",
              "B[aa]XF[wrong]", "B[aa]XF[force]", "B[aa]XF[not-this]", "B[aa]XF[reference]", "B[aa]XJ[joseki]",
              "B[aa]XJ[outdated]", "B[aa]MN[40]"}) {
            shown.cursor.setGame(goGame(";" + node));
            const QImage picture = shown.tree->viewport()->grab(shown.tree->rectOf(NodeId{1})).toImage();
            QVERIFY2(!seen.contains(picture), node.c_str());
            seen.append(picture);
        }
    }

    void aDoubleClickFoldsAndTheSignUnfolds()
    {
        TreeWindow shown(goGame(branchedGame));
        const QPoint sign = shown.at(5);
        shown.cursor.goTo(NodeId{6});
        QTest::mouseDClick(shown.panel.windowHandle(), Qt::LeftButton, {},
                           shown.tree->viewport()->mapTo(&shown.panel, shown.at(4)));
        QVERIFY(shown.tree->rectOf(NodeId{5}).isNull());
        QCOMPARE(indexOf(shown.cursor.node()), 4U);
        shown.click(sign);
        QCOMPARE(shown.at(5), sign);
    }

    void aFoldOpensWhenEntered()
    {
        TreeWindow shown(goGame(branchedGame));
        shown.trigger("tree.fold");
        QVERIFY(shown.tree->rectOf(NodeId{5}).isNull() && !shown.tree->rectOf(NodeId{3}).isNull());
        shown.cursor.goTo(NodeId{6});
        QVERIFY(shown.showsCurrent());
    }

    void theTreeFollowsEdits()
    {
        TreeWindow shown(gameOf("e4 e5"));
        shown.cursor.play(*shown.cursor.position()->parseMove("d4"));
        shown.click(shown.at(2));
        QCOMPARE(shown.text(), "Move 1: Black e5 Click here or press Enter to comment.");
        shown.click(shown.at(3));
        QCOMPARE(movesTo(shown.cursor), "d4");
        shown.cursor.document()->undo();
        QVERIFY(shown.tree->rectOf(NodeId{3}).isNull());
    }

    void theCurrentNodeStaysInViewInAHugeTree()
    {
        Game game = goGame("");
        NodeId deepest = rootNode;
        for (int depth = 0; depth < 30'000; ++depth) {
            game.tree.addChild(deepest, {.move = Move{Side::Black}});
            deepest = game.tree.addChild(deepest, {.move = Move{Side::White}});
        }
        TreeWindow shown(std::move(game));
        shown.cursor.goTo(deepest);
        QVERIFY(shown.showsCurrent());
        shown.click(shown.at(indexOf(deepest) - 2));
        QCOMPARE(indexOf(shown.cursor.node()), indexOf(deepest) - 2);

        const int before = shown.tree->horizontalScrollBar()->value();
        QTest::mousePress(shown.tree->viewport(), Qt::LeftButton, {}, {20, 20});
        QTest::mouseMove(shown.tree->viewport(), {120, 20});
        QTest::mouseRelease(shown.tree->viewport(), Qt::LeftButton, {}, {120, 20});
        QCOMPARE(shown.tree->horizontalScrollBar()->value(), before - 100);
    }

    void theHeadingNamesGameAndFile()
    {
        TreeWindow shown(
            goGame("PB[Ada]PW[Bo]RE[W+2.5]EV[Cup]DT[1999]KM[6.5]XT[joseki]XN[One][Two]XD[About];B[aa]C[Odd]"));
        QCOMPARE(shown.label("players") + ' ' + shown.label("result"), "Ada – Bo W+2.5");
        QCOMPARE(shown.label("occasion"), "Cup · 1999");
        QCOMPARE(shown.label("file") + ' ' + shown.label("description"), "Joseki · One · Two About");
        shown.click(shown.at(1));
        QVERIFY(!shown.text().contains("Komi"));
        shown.trigger("tree.info");
        QVERIFY(shown.text().startsWith("File type Joseki Name One Two Description About"));
        QVERIFY(shown.text().contains("Komi 6.5"));
    }

    void hiddenViewsWaitUntilTheyAreShown()
    {
        TreeWindow shown(gameOf("e4"));
        MoveText notation(shown.cursor);
        shown.panel.hide();
        shown.cursor.setGame(goGame(";B[pd];W[]"), NodeId{2});
        QVERIFY(notation.document()->isEmpty() && shown.tree->rectOf(rootNode).isNull());
        notation.show();
        shown.panel.show();
        QCOMPARE(notation.toPlainText().remove(u'\u2060').simplified(), "1.Q16 2.pass");
        QVERIFY(shown.showsCurrent());
    }

    void theTreeSuitsGoAndNotAnOrdinaryChessGame()
    {
        QVERIFY(TreePanel::suits(goGame("")));
        QVERIFY(!TreePanel::suits(gameOf("e4")));
        QVERIFY(!TreePanel::suits({}));
    }
};

KIFOLIO_TEST(TreeViewTest)
#include "tree_view_test.moc"
