#include "core/formats/game_writer.h"
#include "core/formats/split.h"
#include "core/study/drills/game_cards.h"
#include "core/study/problems/attempt.h"
#include "core/study/problems/presentation.h"
#include "core/study/xgf.h"
#include "tests/support/test_main.h"
#include "tests/training/samples.h"

#include <set>

namespace kifolio::test {

class SolvingTest : public QObject {
    Q_OBJECT

    /// For each move "ignored", or else any reply and the status.
    static QString dialogue(const training::Problem& problem, const QString& moves, std::uint32_t seed = 1)
    {
        training::Attempt attempt(problem, seed);
        QStringList said;
        for (const QString& text : moves.split(' ')) {
            const auto position = attempt.position();
            const Move move = position->parseMove(text.toStdString()).value();
            const auto response = attempt.play(move);
            position->play(move);
            if (response.reply)
                said += QString::fromStdString(position->moveText(*response.reply));
            said += response.isAccepted() ? std::array{"open", "right", "wrong"}.at(static_cast<int>(attempt.status()))
                                          : "ignored";
        }
        return said.join(' ');
    }

    static std::vector<Game> linesOf(std::string_view text, Format format)
    {
        const Origin origin{.format = format};
        std::vector<Game> games;
        for (const Record& record : splitRecords(text, {}, TextEnd::Final, origin).records)
            games.push_back(unpack(readRecord(record, origin)).value());
        return games;
    }

private slots:
    void answers_data()
    {
        QTest::addColumn<QString>("tree");
        QTest::addColumn<QString>("marks");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* name, const char* tree, const char* marks, const char* moves,
                            const char* said) { QTest::newRow(name) << tree << marks << moves << said; };
        row("right on a reply", ";B[ba];W[ea]XF[right]", "flags", "ba", "W[ea] right");
        row("right before the end", ";B[ba]XF[right];W[ea]", "flags", "ba aa", "right ignored");
        row("an end without right", "(;B[ba]XF[right])(;B[ca];W[ba])", "flags", "ca", "W[ba] wrong");
        row("wrong goes on, and stays", "(;B[ba]XF[right])(;B[ca]XF[wrong];W[ba];B[aa];W[ea]XF[right])", "flags",
            "ca aa", "W[ba] wrong W[ea] wrong");
        row("force", "XF[force];B[ba]XF[right]", "flags", "hh ba", "ignored right");
        row("not this", "(;B[ca]XF[not-this])(;B[ba]XF[right])", "flags", "ca ba", "ignored right");
        row("only a reference", "(;B[ba]XF[right])(;B[ca];W[ba]XF[reference])", "flags", "ca", "wrong");
        row("outside", ";B[ba]XF[right]", "flags", "hh ba", "wrong ignored");
        row("occupied", ";B[ba]XF[right]", "flags", "bb", "ignored");
        row("white first", ";W[ba];B[ca];W[aa]XF[right]", "flags", "ba aa", "B[ca] open right");
        row("a move given twice", "(;B[ba])(;B[ba]XF[right])", "flags", "ba", "right");
        row("a mark after the move", ";B[ba];C[RIGHT]", "keywords", "ba", "right");
        row("joined", "C[CHOICEFORCE];B[ba]C[CHOICERIGHTIt lives]", "keywords", "hh ba", "ignored right");
        row("no keyword", "(;B[ba])(;B[ca]C[COPYRIGHT, right?])", "main-line", "ca", "wrong");
        row("plus", "(;B[ca])(;B[ba]C[+])", "plus", "ba", "right");
        row("correct", "(;B[ca]C[Almost correct])(;B[ba]C[Also correct.])", "correct", "ca", "wrong");
        row("chinese, at the end", "(;B[ca]N[失败])(;B[ba]N[正解];W[ea];B[da])", "chinese", "ba da",
            "W[ea] open right");
        row("chinese, relabelled", ";B[ba]C[正解];W[ea](;B[da])(;B[aa]C[失败])", "chinese", "ba aa",
            "W[ea] open wrong");
        row("WV", "(;B[ca]WV[];W[ba];B[aa])(;B[ba])", "wrong-marks", "ca", "W[ba] wrong");
        row("a triangle", "(;B[ba])(;B[ca]TR[ca])(;B[da]TR[bb])", "wrong-marks", "da", "right");
        row("TE", "(;B[ca]BM[1])(;B[ba]TE[1];W[ea];B[da])", "te-bm", "ba da", "W[ea] open right");
        row("the defender's TE", "(;B[ca];W[ba]TE[1];B[aa])(;B[ba]TE[1])", "te-bm", "ca aa", "W[ba] open wrong");
        row("main line", ";B[ba](;W[ea];B[da])(;W[da];B[ea])", "main-line", "ba da", "W[ea] open right");
    }

    void answers()
    {
        QFETCH(QString, tree);
        QFETCH(QString, moves);
        const training::Problem problem = problemOf(gameOf(cornerProblem(tree.toStdString())));
        QTEST(QString(training::conventionNames.at(static_cast<int>(problem.convention())).data()), "marks");
        QTEST(dialogue(problem, moves), "said");

        const Game stored = gameOf(gameText(pack(problem.game()), Format::Sgf).value());
        QTEST(dialogue(training::Problem::from(stored, training::Convention::Flags).value(), moves), "said");
    }

    void repliesVaryAmongThoseWithASolution()
    {
        const auto problem = problemOf(gameOf(cornerProblem(
            ";B[ba](;W[ea];B[da]XF[right])(;W[da];B[ca]XF[right])(;W[hh];B[gg])(;W[gg]XF[reference];B[hh]XF[right])")));
        std::set<QString> seen;
        for (std::uint32_t seed = 0; seed < 40; ++seed)
            seen.insert(dialogue(problem, "ba", seed));
        QCOMPARE(seen, (std::set<QString>{"W[da] open", "W[ea] open"}));
    }

    void aMissOutlivesTakingBack()
    {
        training::Attempt attempt(problemOf(gameOf(cornerProblem(";B[ba]XF[right]"))), 1);
        QCOMPARE(attempt.play(*attempt.position()->parseMove("hh")).verdict, training::Attempt::Verdict::NotCovered);
        QVERIFY(attempt.takeBack());
        attempt.play(attempt.hint().value());
        QCOMPARE(attempt.status(), training::Status::Right);
        QVERIFY(attempt.hasMissed());
    }

    void marksAreHidden()
    {
        const auto shown = [](std::string_view tree) {
            return gameText(pack(problemOf(gameOf(cornerProblem(tree))).game()), Format::Sgf).value();
        };
        QVERIFY(shown(";B[ba]C[It lives. CHOICERIGHT]").find("C[It lives.]") != std::string::npos);
        QCOMPARE(shown("(;B[ba])(;B[ca]TR[ca])").find("TR"), std::string::npos);
    }

    void anUnmarkedProblemFollowsASetThatMarksWrongMoves()
    {
        const std::vector set{gameOf(cornerProblem("(;B[ba])(;B[ca])")), gameOf(cornerProblem("(;B[ba])(;B[ca]WV[])"))};
        QCOMPARE(training::detectConvention(set[0], training::conventionOfSet(set)), training::Convention::WrongMarks);
    }

    void barredLinesAreNoSolution()
    {
        for (const char* tree : {";B[ba]XF[not-this][right]", ";B[ba]XF[wrong];W[ea]XF[right]",
                                 ";B[ba];W[ea]XF[reference];B[da]XF[right]"})
            QVERIFY2(!problemOf(gameOf(cornerProblem(tree))).hasSolution(), tree);
        QCOMPARE(training::linesToRight(gameOf(cornerProblem("(;B[ca];W[ba])(;B[ba];W[ea]C[RIGHT];B[da])"))),
                 (std::vector{false, false, false, true, true, false}));
    }

    void lichessPuzzlesStartAfterTheirFirstMove()
    {
        const std::vector<Game> games = linesOf(puzzleTable, Format::PuzzleCsv);
        QCOMPARE(games.size(), 2U);
        QCOMPARE(firstToPlay(games[0]), Side::White);
        QCOMPARE(dialogue(problemOf(games[0]), "Ra8"), "right");
        QCOMPARE(dialogue(problemOf(games[0]), "Re8"), "right");
        QCOMPARE(dialogue(problemOf(games[0]), "Re7"), "wrong");
        const Game written = gameOf(gameText(pack(games[1]), Format::Pgn).value());
        QCOMPARE(dialogue(problemOf(written), "Nf6 Nxd7"), "Ke7 open right");
    }

    void epdHasBestMoves()
    {
        const std::vector<Game> games =
            linesOf("# Mine\n4k3/8/8/8/8/8/8/R3K3 w - - bm Ra7 Kd2; am Ra8+; id \"a;b\";\n\n"
                    "4k3/8/8/8/8/8/8/R3K3 w - - 0 9 bm Qa7;",
                    Format::Epd);
        QCOMPARE(games.at(0).info.tag("Event"), "a;b");
        for (const auto& [move, said] : {std::pair("Ra7", "right"), {"Kd2", "right"}, {"Ra8", "wrong"}})
            QCOMPARE(dialogue(problemOf(games[0]), move), said);
        QVERIFY(games.at(1).info.isDamaged());
        QCOMPARE(games[1].info.warnings.at(0).line, 4U);
    }

    void linesMayBeCutAnywhere()
    {
        const Origin origin{.format = Format::PuzzleCsv};
        for (std::size_t cut = 0; cut <= puzzleTable.size(); ++cut) {
            Split first = splitRecords(puzzleTable.substr(0, cut), {}, TextEnd::MoreFollows, origin);
            const Split second =
                splitRecords(puzzleTable.substr(first.rest.offset), first.rest, TextEnd::Final, origin);
            first.records.insert(first.records.end(), second.records.begin(), second.records.end());
            QCOMPARE(first.records.size(), 2U);
            QVERIFY(first.records[1].text.ends_with("fork,,"));
            QCOMPARE(first.records[1].line, 3U);
        }
    }

    void flagsInPgnLeaveTheWords()
    {
        Game game = gameOf("1. e4 {Best.} *");
        setNodeOptions(game, NodeId{1}, {.flags = {NodeFlag::Right, NodeFlag::Force}});
        game = gameOf(gameText(pack(game), Format::Pgn).value());
        QVERIFY(hasFlag(game.tree, NodeId{1}, NodeFlag::Force));
        setNodeOptions(game, NodeId{1}, {});
        QCOMPARE(game.tree, gameOf("1. e4 {Best.} *").tree);
    }

    void recolouringExchangesStonesAndWords()
    {
        const Game game =
            training::recoloured(gameOf(cornerProblem("C[Black lives; White's ko fails];B[ba]XF[right]")));
        QCOMPARE(problemOf(game).solver(), Side::White);
        QCOMPARE(positionAt(game, rootNode)->setup().at({0, 7})->side, Side::White);
        QCOMPARE(training::commentAt(game.tree, rootNode), "White lives; Black's ko fails");
    }

    void theCropReachesNearEdges()
    {
        QCOMPARE(training::cropOf(gameOf("(;SZ[19]AB[cc][fd];W[dg])"), 2), Region::between({0, 18}, {7, 10}));
    }
};

KIFOLIO_TEST(SolvingTest)

} // namespace kifolio::test

#include "solving_test.moc"
