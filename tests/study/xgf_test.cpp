#include "core/slice/file_search.h"
#include "core/slice/slice_writer.h"
#include "core/study/move_references.h"
#include "core/study/xgf.h"
#include "tests/formats/sgf_samples.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

using namespace kifolio;
using namespace kifolio::test;

class XgfTest : public QObject {
    Q_OBJECT

    static QString numbersAt(const Game& game, std::uint32_t node, bool always = false)
    {
        QStringList numbers;
        for (const NumberedStone& stone : numberedStones(game, NodeId{node}, always))
            numbers << QString::number(stone.number);
        return numbers.join(' ');
    }

private slots:
    void everyPartOfASplitFileKeepsItsType()
    {
        const Scratch scratch;
        const FileSearch search{{{scratch.write(
            "set.sgf",
            "(;XT[problems]XN[Corners];B[aa])\n(;GN[Second];B[bb])\n(;GN[Third];B[cc])\n(;GN[Fourth];B[dd])")}}};
        auto writer = SliceWriter::open({.file = scratch / "out.sgf", .split = SplitByGames{2}});
        QVERIFY(findInFiles(search, {}, {}, [&](const std::vector<FoundGame>& found) { return writer->write(found); }));
        QVERIFY(writer->commit());
        const std::vector<Game> games = readGames(scratch.read("out-002.sgf"));
        QCOMPARE(fileInfoOf(games.at(0).info), (FileInfo{FileType::Problems, {"Corners"}}));
        QCOMPARE(fileInfoOf(games.at(1).info), FileInfo{});
    }

    void twoDiagramsMayOverlap()
    {
        std::string text = "(;";
        for (int move = 1; move <= 18; ++move) {
            text += fmt::format(";{}[{:c}d]", move % 2 == 1 ? 'B' : 'W', 'a' + move);
            text += move == 10 || move == 18 ? "XF[numbers]" : move == 11 ? "XH[3]" : "";
        }
        const Game game = onlyGame(text + ")");
        QCOMPARE(numbersAt(game, 10), "1 2 3 4 5 6 7 8 9 10");
        QCOMPARE(numbersAt(game, 17), "");
        QCOMPARE(numbersAt(game, 12, true), "8 9 10 11 12");
        QCOMPARE(numbersAt(game, 18), "8 9 10 11 12 13 14 15 16 17 18");
    }

    void numbersAtTheEnd_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("numbers");
        QTest::newRow("none unasked") << "(;;B[aa];W[cc]C[7 points])"
                                      << "";
        QTest::newRow("a comment refers to them") << "(;;B[aa];W[cc]C[Black 1 is low])"
                                                  << "1 2";
        QTest::newRow("no auto show") << "(;;B[aa];W[cc]C[Black 1]XF[no-auto-numbers])"
                                      << "";
        QTest::newRow("no auto show for the game") << "(;XF[no-auto-numbers];B[aa]C[Black 1])"
                                                   << "";
        QTest::newRow("shown for the game") << "(;XF[numbers];B[aa];W[cc])"
                                            << "1 2";
        QTest::newRow("a pass counts") << "(;XF[numbers];B[];W[cc])"
                                       << "2";
        QTest::newRow("a captured stone has none") << "(;XF[numbers];B[aa];W[ab];B[ee];W[ba])"
                                                   << "2 3 4";
        QTest::newRow("a set-up stone has none") << "(;XF[numbers];B[aa];W[cc];AW[aa])"
                                                 << "2";
        QTest::newRow("MN counts anew") << "(;XF[numbers];B[aa];W[cc]MN[1]XH[0];B[ee])"
                                        << "1 2";
        QTest::newRow("hiding for the game") << "(;XF[numbers]XH[1];B[aa];W[cc];B[ee])"
                                             << "2 3";
        QTest::newRow("a cleared board") << "(;XF[numbers];B[aa];W[cc]XF[clear])"
                                         << "2";
    }

    void numbersAtTheEnd()
    {
        QFETCH(QString, text);
        const Game game = onlyGame(text.toStdString());
        QTEST(numbersAt(game, game.tree.size() - 1), "numbers");
    }

    void tellsMovesFromQuantities_data()
    {
        QTest::addColumn<bool>("refers");
        for (const char* text : {"Black 7", "after white 12, ko", "W3 is slack", "play at 5.", "moves 8-18", "黑7",
                                 "白 ８是好手", "흑1", "第7手", "在1位扳", "③"})
            QTest::newRow(text) << true;
        for (const char* text : {"7 points", "Black 7 points ahead", "White 5 dan", "Black 3d", "White 6.5", "黑7目",
                                 "B7 is open", "invade at 3-3", "a new 7", "White 1987", "Black 60%", "黑棋"})
            QTest::newRow(text) << false;
    }

    void tellsMovesFromQuantities() { QTEST(refersToMoves(QTest::currentDataTag()), "refers"); }

    void jumpsEndAtCommentsOrAtTheEnds()
    {
        const GameTree tree = onlyGame("(;;XF[jump-next][jump-previous];;C[a];;XF[jump-previous][jump-next];;)").tree;
        QCOMPARE(landingForward(tree, NodeId{1}), NodeId{3});
        QCOMPARE(landingForward(tree, NodeId{2}), NodeId{2});
        QCOMPARE(landingForward(tree, NodeId{5}), NodeId{7});
        QCOMPARE(landingBack(tree, NodeId{5}), NodeId{3});
        QCOMPARE(landingBack(tree, NodeId{4}), NodeId{4});
        QCOMPARE(landingBack(tree, NodeId{1}), rootNode);
    }

    void jumpsOnTheRootGoFromCommentToComment()
    {
        const GameTree tree = onlyGame("(;XF[jump-next];;C[a];C[b];)").tree;
        QCOMPARE(landingForward(tree, NodeId{1}), NodeId{2});
        QCOMPARE(landingForward(tree, NodeId{3}), NodeId{3});
        QCOMPARE(landingBack(tree, NodeId{1}), NodeId{1});
    }

    void coordinatesShowAtTheirNodeOrEverywhere()
    {
        const GameTree tree = onlyGame("(;;XF[coordinates];)").tree;
        QVERIFY(showsCoordinates(tree, NodeId{1}));
        QVERIFY(!showsCoordinates(tree, NodeId{2}));
        QVERIFY(showsCoordinates(onlyGame("(;XF[coordinates];)").tree, NodeId{1}));
    }

    void optionsAreWrittenAndReadAgain()
    {
        Game game = onlyGame("(;SZ[2]AB[aa];W[bb]XF[future][wrong])");
        const NodeOptions options{{NodeFlag::ClearBoard, NodeFlag::NotThis}, 3, JosekiClass::Trick};
        setNodeOptions(game, NodeId{1}, options);
        QCOMPARE(compactSgf(game), "(;SZ[2]AB[aa];W[bb]XF[clear][not-this][future]XH[3]XJ[trick])");
        QVERIFY(onlyGame(sgfText(game).value()) == game);
        QVERIFY(nodeOptions(game.tree, NodeId{1}) == options);
        setNodeOptions(game, NodeId{1}, {});
        QCOMPARE(compactSgf(game), "(;SZ[2]AB[aa];W[bb]XF[future])");
    }

    void theFileTypeHidesTheAnswers()
    {
        Game game = onlyGame("(;AB[aa];W[bb])");
        QVERIFY(!hidesChildMoves(game.info));
        const FileInfo info{FileType::ProblemGames, {"A", "B"}, "C"};
        setFileInfo(game.info, info);
        QCOMPARE(compactSgf(game), "(;XT[problem-games]XN[A][B]XD[C]AB[aa];W[bb])");
        QVERIFY(fileInfoOf(game.info) == info);
        QVERIFY(hidesChildMoves(game.info));
        QCOMPARE(firstToPlay(game), Side::White);
    }
};

KIFOLIO_TEST(XgfTest)
#include "xgf_test.moc"
