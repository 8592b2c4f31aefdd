#include "core/edit/transpositions.h"
#include "tests/edit/random_edits.h"
#include "tests/support/test_main.h"
#include "ui/document/game_document.h"

using namespace kifolio;
using namespace kifolio::test;

namespace {

/// A game that is being edited, and its moves as one line of text.
struct Desk {
    explicit Desk(std::string_view text) : game(readGames(text).at(0)) {}

    /// The node that these moves lead to.
    [[nodiscard]] NodeId after(std::string_view moves) const
    {
        NodeId node = rootNode;
        for (const std::string_view move : words(moves))
            node = game.tree.childWith(node, positionAt(game, node)->parseMove(move).value()).value();
        return node;
    }

    [[nodiscard]] Move move(std::string_view before, std::string_view text) const
    {
        return positionAt(game, after(before))->parseMove(text).value();
    }

    [[nodiscard]] QString text() const
    {
        return QString::fromStdString(textOf(game)).simplified().remove("GM[1]FF[4]CA[UTF-8]");
    }

    Game game;
    GameEditor editor{game};
};

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void linesChangePlaces()
    {
        Desk desk("1. e4 (1. d4) (1. c4 e5 (1... c5)) *");
        raiseLine(desk.editor, desk.after("c4 e5"));
        QCOMPARE(desk.text(), "1. e4 (1. c4 e5 (1... c5)) (1. d4) *");
        promoteLine(desk.editor, desk.after("d4"));
        QCOMPARE(desk.text(), "1. d4 (1. e4) (1. c4 e5 (1... c5)) *");
        makeMainLine(desk.editor, desk.after("c4 c5"));
        QCOMPARE(desk.text(), "1. c4 (1. d4) (1. e4) 1... c5 (1... e5) *");
        demoteLine(desk.editor, desk.after("c4"));
        QCOMPARE(desk.text(), "1. d4 (1. c4 c5 (1... e5)) (1. e4) *");
    }

    void aCommentAfterVariationsOutlivesThem()
    {
        Desk desk("1. e4 (1. d4) {Either will do.} *");
        stripVariations(desk.editor);
        QCOMPARE(desk.text(), "1. e4 {Either will do.} *");
    }

    void aReplacedMoveKeepsWhatIsLegalAndEveryWord()
    {
        Desk desk("1. e4 e5 2. Nf3 {Develops.} Nc6 3. Bb5 a6 4. Nxe5 {Greedy.} Nxe5 *");
        replaceMove(desk.editor, desk.after("e4 e5 Nf3"), desk.move("e4 e5", "Nc3"));
        QCOMPARE(desk.text(), "1. e4 e5 2. Nc3 {Develops.} 2... Nc6 3. Bb5 a6 "
                              "{Cannot be played now: 4. Nxe5 (Greedy.) Nxe5} *");
    }

    void laterMovesAreReadAsTheyWereWritten()
    {
        Desk desk("1. e4 e5 2. Bc4 Nc6 3. Bb3 *");
        replaceMove(desk.editor, desk.after("e4 e5 Bc4"), desk.move("e4 e5", "Bb5"));
        QVERIFY(desk.text().contains("Cannot be played now: 3. Bb3"));
        Desk other("1. e4 e5 2. Bc4 Nc6 3. Be2 *");
        replaceMove(other.editor, other.after("e4 e5 Bc4"), other.move("e4 e5", "Bb5"));
        QCOMPARE(other.text(), "1. e4 e5 2. Bb5 Nc6 3. Be2 *");
    }

    void mergingKeepsAllCommentsOnce()
    {
        Desk desk("1. e4 {Best. [%cal Ge2e4]} e5 *");
        const Game other = readGames("[White \"Alder\"]\n[Black \"Birch\"]\n[Date \"1999.??.??\"]\n[Result \"1-0\"]\n\n"
                                     "1. e4 {Best.} {By test. [%cal Rd2d4]} c5 $1 1-0")
                               .at(0);
        for (int times = 0; times < 2; ++times) {
            QVERIFY(mergeGame(desk.editor, other));
            QCOMPARE(desk.text(), "1. e4 {Best. [%cal Ge2e4,Rd2d4]} {By test.} 1... e5 "
                                  "(1... c5 $1 {Alder – Birch, 1999, 1-0}) *");
        }
        QVERIFY(!mergeGame(desk.editor, readGames("[FEN \"4k3/8/8/8/8/8/8/4K2R w\"]\n1. Rh2 *").at(0)));
        QVERIFY(!mergeGame(desk.editor, readGames("(;GM[1];B[aa])").at(0)));
    }

    void aHandicapGameIsMergedUnderItsStones()
    {
        Desk desk("(;SZ[9];B[ee])");
        QVERIFY(mergeGame(desk.editor, readGames("(;SZ[9]AB[cc][gg];W[ee]C[Bold.])").at(0)));
        QCOMPARE(desk.text(), "(;SZ[9] (;B[ee]) (;AB[cc][gg];W[ee]C[Bold.]))");
    }

    void pastedTextFindsItsPlace()
    {
        Desk desk("1. e4 e5 2. Nf3 Nc6 *");
        QVERIFY(pasteLine(desk.editor, desk.after("e4 e5"), "2. f4 {Sharp.} exf4"));
        QVERIFY(pasteLine(desk.editor, desk.after("e4 e5 Nf3 Nc6"), "1. e4 c5"));
        QCOMPARE(desk.text(), "1. e4 e5 (1... c5) 2. Nf3 (2. f4 {Sharp.} 2... exf4) 2... Nc6 *");
        QVERIFY(pasteLine(desk.editor, desk.after("e4 c5"), textOf(excerptFrom(desk.game, desk.after("e4 e5 Nf3")))));
        QVERIFY(desk.text().contains("(1... c5 2. Nf3 Nc6)"));
        const QString before = desk.text();
        QVERIFY(!pasteLine(desk.editor, desk.after("e4"), "Dear Ann, how are you?"));
        QVERIFY(!pasteLine(desk.editor, desk.after("e4"), ""));
        QCOMPARE(desk.text(), before);

        Desk go("(;SZ[9];B[ee])");
        QVERIFY(pasteLine(go.editor, go.after("E5"), "C3 G7"));
        QCOMPARE(go.text(), "(;SZ[9] ;B[ee];W[cg];B[gc])");
    }

    void onlyTheMeetingOfLinesIsATransposition()
    {
        const Desk desk("1. d4 (1. Nf3 d5 2. d4 Nf6) d5 2. Nf3 Nf6 3. Ng1 Ng8 4. Nf3 *");
        const std::vector<std::vector<NodeId>> groups = transpositionsIn(desk.game);
        QCOMPARE(groups.size(), 1U);
        QVERIFY((groups[0] == std::vector{desk.after("d4 d5 Nf3"), desk.after("Nf3 d5 d4")}));
    }

    void wordsAndCommandsAreEditedApart()
    {
        Annotations notes{.comments = {{.text = "[%clk 0:01:00] Old. [%eval 0.3]"}}};
        setProse(notes, Comment::Place::AfterMove, "New [%a 1]");
        setProse(notes, Comment::Place::AfterMove, "New [%a 1] words.", "New [%a 1]");
        setCommand(notes, "eval", "1.5");
        setCommand(notes, "clk", "");
        QCOMPARE(notes.comments.size(), 1U);
        QCOMPARE(notes.comments[0].text, "[%eval 1.5] New [%a 1] words.");
    }

    void bracketsInWordsAndNamesStay()
    {
        Desk desk("1. e4 {wins [%50 of games] often [%clk 0:01:00]} *");
        setNodeFacts(desk.editor, desk.after("e4"), {.name = "Line [A]"});
        const Desk read(textOf(desk.game));
        const Annotations& notes = read.game.tree.annotations(read.after("e4"));
        QCOMPARE(nodeName(notes), "Line [A]");
        QCOMPARE(proseAt(notes, Comment::Place::AfterMove), "wins [%50 of games] often");
    }

    void judgementsUseEachFormatsOwnWay()
    {
        Desk go("(;SZ[9];B[ee]BM[1]GW[1])");
        go.editor.annotate(go.after("E5"), [](Annotations& notes) {
            setJudgement(notes, Nag{3}, true, Format::Sgf);
            setJudgement(notes, Nag{10}, true, Format::Sgf);
        });
        QCOMPARE(go.text(), "(;SZ[9] ;B[ee]TE[2]DM[1])");
        Annotations notes{.nags = {Nag{14}}};
        typeMoveMark(notes, '!', Format::Pgn);
        typeMoveMark(notes, '?', Format::Pgn);
        QVERIFY((notes.nags == std::vector{Nag{5}, Nag{14}}));
        typeMoveMark(notes, '?', Format::Pgn);
        QVERIFY(notes.nags == std::vector{Nag{14}});
    }

    void markupOpensRectanglesAndEndsWhatIsInherited()
    {
        Desk go("(;SZ[9]DD[aa];B[ee]TR[aa:ba]L[cc])");
        const Square corner{0, 8};
        togglePointMarks(go.editor, go.after("E5"), PointMark::Circle, {&corner, 1});
        togglePointMarks(go.editor, go.after("E5"), PointMark::Dimmed, {&corner, 1});
        QCOMPARE(go.text(), "(;SZ[9]DD[aa] ;B[ee]TR[ba]L[cc]CR[aa]DD[])");
    }

    void tagsThatWouldBreakTheGameAreRefused()
    {
        Desk desk("[Result \"1-0\"]\n\n1. e4 1-0");
        QVERIFY(!setTags(desk.editor, {{"Two words", "x"}}));
        QVERIFY(!setTags(desk.editor, {{"FEN", "4k3/8/8/8/8/8/8/4K2R w - - 0 1"}}));
        QVERIFY(!setTags(desk.editor, {{"Variant", "Nonesuch"}}));
        QVERIFY(!setTags(desk.editor, {{"White", "A"}, {"White", "B"}}));
        QVERIFY(setTags(desk.editor, {{"Result", "0-1"}}));
        QCOMPARE(desk.text(), "[Result \"0-1\"] 1. e4 0-1");
        Desk go("(;SZ[9];B[ee])");
        QVERIFY(!setTags(go.editor, {{"SZ", "13"}}));
        QVERIFY(!setTags(go.editor, {{"SZ", "9"}, {"AB", "aa"}}));
    }

    void anEditOfADamagedGameIsNotLostInItsText()
    {
        ui::GameDocument document(readGames("1. e4 e5 2. Ke3 {never mind} *").at(0));
        QVERIFY(document.edit({"Comment"}, [](GameEditor& editor) {
            editor.annotate(rootNode, [](Annotations& notes) { setProse(notes, Comment::Place::AfterMove, "Mine."); });
            return std::nullopt;
        }));
        const std::string text = textOf(document.game());
        QVERIFY(text.starts_with("{Mine.}") &&
                proseIn(readGames(text).at(0).tree).back().ends_with("2. Ke3 {never mind} *"));
        QVERIFY(!readGames(text).at(0).info.isDamaged());
        document.undo();
        QVERIFY(document.game().info.isDamaged());
    }
};

KIFOLIO_TEST(EditsTest)

#include "edits_test.moc"
