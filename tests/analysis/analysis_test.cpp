#include "core/analysis/engine_notes.h"
#include "core/analysis/evaluations.h"
#include "core/analysis/game_analysis.h"
#include "core/edit/commands.h"
#include "core/edit/judgements.h"
#include "core/edit/lines.h"
#include "core/engines/discovery.h"
#include "core/formats/game_writer.h"
#include "core/tree/reading_order.h"
#include "tests/support/random_games.h"
#include "tests/support/test_main.h"
#include "tests/ui/sample_games.h"

namespace kifolio::test {
namespace {

constexpr const char* scholarsMate = "1. e4 {Best by test.} e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";
constexpr NodeId fatalMove{6};

Engine ownEngine()
{
    return {engineAt(QCoreApplication::applicationDirPath().toStdString() + "/../bin/kifolio-engine"), {}};
}

/// Returns the number of findings. It is stopped after `most`.
int analyse(Game& game, int depth = 4, int most = 999)
{
    Engine engine = ownEngine();
    const std::stop_source stop;
    GameEditor editor(game);
    int findings = 0;
    const auto take = [&](const Finding& finding) {
        applyFinding(editor, finding);
        if (++findings == most)
            stop.request_stop();
    };
    const Result<> done = analyzeGame(Game(game), engine, {{.depth = depth}}, take, stop.get_token());
    if (!done && !stop.stop_requested())
        throw std::runtime_error(done.error().message);
    return findings;
}

Game savedAndRead(const Game& game)
{
    return readGames(gameText(pack(game), formatOf(game.info)).value()).at(0);
}

/// A verdict and a legal line for about half of the moves.
void addRandomFindings(Game& game, std::mt19937& random)
{
    const std::vector<NodeId> nodes = game.tree.mainLine();
    const auto line =
        std::make_shared<AnalysedLine>(AnalysedLine{game.info.rules, game.info.start, {}, "Any, depth 1"});
    for (const NodeId node : nodes)
        line->steps.push_back(game.tree.step(node));
    GameEditor editor(game);
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const int value = static_cast<int>(random() % 100);
        Finding finding{line, index,
                        game.info.rules->hasShapes() ? Evaluation(Prospects{value / 100.0, value - 50})
                                                     : Centipawns{value - 50}};
        if (index > 0 && value % 2 == 0) {
            finding.fault = allFaults.at(random() % allFaults.size());
            const auto position = positionAt(game, nodes[index - 1]);
            for (int ply = 0; ply < 3 && !position->legalMoves().empty(); ++ply) {
                finding.betterLine.push_back(position->legalMoves().at(random() % position->legalMoves().size()));
                position->play(finding.betterLine.back());
            }
        }
        applyFinding(editor, finding);
    }
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void marksTheBlunderAndAddsABetterLine()
    {
        Game game = readGames(scholarsMate).at(0);
        QCOMPARE(analyse(game), 8);
        QVERIFY(game.tree.annotations(fatalMove).nags == std::vector{Nag{4}});
        QVERIFY(recordedEvaluation(game.tree, fatalMove) == Evaluation(Mate{Side::White, 1}));
        const auto better = recordedEvaluation(game.tree, game.tree.nextSibling(fatalMove).value());
        QVERIFY(winningChances(better.value(), Side::Black) > 0.3);
        QVERIFY(proseIn(game.tree) == std::vector<std::string>{"Best by test."});
        QVERIFY(courseOf(game).back().evaluation == Evaluation(Mate{Side::White}));
    }

    void goesOnWhereItWasStopped()
    {
        Game game = readGames(scholarsMate).at(0);
        QCOMPARE(analyse(game, 4, 6), 6);
        game = savedAndRead(game);
        QCOMPARE(analyse(game), 2);
        QVERIFY(hasJudgement(game.tree.annotations(fatalMove), Nag{4}) && game.tree.nextSibling(fatalMove));
        QCOMPARE(analyse(game), 0);
        QCOMPARE(analyse(game, 5), 8);
        QCOMPARE(game.tree.children(NodeId{5}).size(), 2U);
    }

    void aFindingForOtherMovesIsDropped()
    {
        Game game = gameOf("e4 e5");
        const auto line =
            std::make_shared<AnalysedLine>(AnalysedLine{game.info.rules, {}, {{}, gameOf("d4").tree.step(NodeId{1})}});
        GameEditor editor(game);
        applyFinding(editor, {line, 1, Centipawns{5}});
        QVERIFY(editor.takeInverse().empty());
    }

    void whatTheUserMakesOfANoteIsTheirs_data()
    {
        QTest::addColumn<QString>("deed");
        for (const char* deed : {"comment", "extend", "promote"})
            QTest::newRow(deed) << deed;
    }

    void whatTheUserMakesOfANoteIsTheirs()
    {
        QFETCH(QString, deed);
        Game game = readGames(scholarsMate).at(0);
        analyse(game);
        GameEditor editor(game);
        const NodeId last = game.tree.lineFrom(game.tree.nextSibling(fatalMove).value()).back();
        editor.annotate(fatalMove, [](Annotations& notes) { setJudgement(notes, Nag{2}, true, Format::Pgn); });
        if (deed == "comment")
            editor.annotate(last, [](Annotations& notes) { setProse(notes, Comment::Place::AfterMove, "Mine"); });
        else if (deed == "extend")
            editor.addChild(last, {positionAt(game, last)->legalMoves().at(0)});
        else
            promoteLine(editor, last);
        stripEngineNotes(editor);
        QVERIFY(game.tree.contains(last));
        QVERIFY(game.tree.annotations(fatalMove) == Annotations{.nags = {Nag{2}}});
    }

    void strippingASavedAnalysisGivesTheUsersGameBack()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 40; ++round) {
            Game own = randomGame(random, round % 2 == 0 ? defaultRules() : *findRules("go:9"), {}, 30);
            for (const NodeId node : own.tree.mainLine()) {
                if (random() % 3 == 0)
                    addComment(own, node, "Réti → 本因坊");
                if (node != rootNode && random() % 3 == 0)
                    setJudgement(own.tree.annotations(node), static_cast<Nag>(1 + random() % 6), true,
                                 formatOf(own.info));
            }
            own = savedAndRead(own);
            Game game = own;
            addRandomFindings(game, random);
            addRandomFindings(game, random);
            QVERIFY(proseIn(game.tree) == proseIn(own.tree));
            game = savedAndRead(game);
            QCOMPARE(analysedPositions(game, "Any, depth 1"), own.tree.size());
            QVERIFY(game.tree.size() > own.tree.size());
            GameEditor editor(game);
            stripEngineNotes(editor);
            QVERIFY(game.tree == own.tree);
        }
    }

    void gnuGoGivesScores()
    {
        const auto gnugo = resolveEngine("gnugo");
        if (!gnugo)
            QSKIP("GNU Go is not installed");
        Game game = goGame("SZ[9]KM[6.5];B[ee];W[aa];B[cc];W[ia]");
        Engine engine(*gnugo, {});
        GameEditor editor(game);
        QVERIFY(analyzeGame(Game(game), engine, {{.depth = 1}},
                            [&](const Finding& found) { applyFinding(editor, found); }));
        QVERIFY(std::get<Prospects>(courseOf(savedAndRead(game)).back().evaluation.value()).points.value() < 0);
    }
};

KIFOLIO_TEST(AnalysisTest)

} // namespace kifolio::test

#include "analysis_test.moc"
