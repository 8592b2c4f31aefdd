#include "core/study/markup.h"
#include "tests/formats/sgf_samples.h"
#include "tests/support/test_main.h"

using namespace kifolio;
using namespace kifolio::test;

class MarkupTest : public QObject {
    Q_OBJECT

    using Points = std::vector<Square>;

private slots:
    void everyKindIsRead()
    {
        const Game game = onlyGame("(;SZ[3]CR[aa]SQ[ba]TR[ca:cb]MA[ab][zz]LB[bb:a:b]LN[aa:cc]AR[cc:aa][aa:aa]"
                                   "SL[ac]TB[bc]TW[cc]N[Start]FG[257:One])");
        const Markup expected{.marks = {{{0, 2}, Markup::Shape::Circle},
                                        {{1, 2}, Markup::Shape::Square},
                                        {{2, 1}, Markup::Shape::Triangle},
                                        {{2, 2}, Markup::Shape::Triangle},
                                        {{0, 1}, Markup::Shape::Cross}},
                              .labels = {{{1, 1}, "a:b"}},
                              .lines = {{{0, 2}, {2, 0}}},
                              .arrows = {{{2, 0}, {0, 2}}},
                              .selected = {{0, 0}},
                              .blackTerritory = {{1, 0}},
                              .whiteTerritory = {{2, 0}},
                              .name = "Start",
                              .figure = "One"};
        QVERIFY(markupAt(game, rootNode) == expected);
    }

    void dimmingAndViewLastUntilTheyAreCleared()
    {
        const Game game = onlyGame("(;SZ[3]DD[ac]VW[ac:bc]TR[aa];;DD[];VW[])");
        QVERIFY((markupAt(game, NodeId{1}) == Markup{.dimmed = {{0, 0}}, .view = {{0, 0}, {1, 0}}}));
        QVERIFY((markupAt(game, NodeId{2}) == Markup{.view = {{0, 0}, {1, 0}}}));
        QVERIFY(markupAt(game, NodeId{3}) == Markup{});
    }

    void oldFormsAreRead()
    {
        const Markup markup = markupAt(onlyGame("(;SZ[3]Letters[ac][bc]Mark[cc]VW[ab][bc])"), rootNode);
        QVERIFY((markup.labels == std::vector<Markup::Label>{{{0, 0}, "a"}, {{1, 0}, "b"}}));
        QVERIFY((markup.marks == std::vector<Markup::Mark>{{{2, 0}, Markup::Shape::Cross}}));
        QVERIFY((markup.view == Points{{0, 0}, {0, 1}, {1, 0}, {1, 1}}));
    }
};

KIFOLIO_TEST(MarkupTest)
#include "markup_test.moc"
