#include "core/formats/game_writer.h"
#include "core/play/game_record.h"
#include "core/play/saved_clocks.h"
#include "core/play/sitting.h"
#include "tests/support/test_main.h"
#include "tests/ui/sample_games.h"

#include <random>

using namespace kifolio;
using namespace kifolio::test;
using namespace std::chrono_literals;

namespace {

PlayTerms twoPeople(std::string_view control)
{
    return {{{{"Ada"}, {"Bo"}}}, parseTimeControl(control).value()};
}

struct Table {
    Table(const Game& from, const PlayTerms& terms)
        : game(gameToPlay(from, from.tree.mainLine().back(), terms).value()), sitting(game, terms)
    {
        sitting.begin(editor);
    }

    void play(std::string_view moves, Milliseconds each)
    {
        for (const std::string_view text : words(moves))
            sitting.play(editor, sitting.position().parseMove(text).value(), each);
    }

    [[nodiscard]] std::string text() const { return gameText(pack(game), formatOf(game.info)).value(); }
    [[nodiscard]] QString line() const { return QString::fromStdString(text()).simplified(); }

    Game game;
    GameEditor editor{game};
    Sitting sitting;
};

} // namespace

class SittingTest : public QObject {
    Q_OBJECT

private slots:
    void anUnfinishedGameEndsInItsClocks()
    {
        Table table(gameOf(""), twoPeople("60+2"));
        table.play("e4 e5 Nf3", 5300ms);
        table.sitting.noteClocks(table.editor, 10s);
        QVERIFY2(table.line().endsWith("2. Nf3 {[%clk 0:00:58.7]} {Unfinished (Clocks: 58, 46)} *"),
                 qPrintable(table.line()));
        QCOMPARE(table.line().count("Clocks"), 1);
        const Sitting resumed(readGames(table.text()).at(0), twoPeople("60+2"));
        QCOMPARE(resumed.clock().reading(Side::White)->left, 58500ms);
        QCOMPARE(resumed.clock().reading(Side::Black)->left, 46500ms);
    }

    void xboardsClocksAreRestored_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("clocks");
        const auto row = [](const char* name, const char* text, const char* clocks) {
            QTest::newRow(name) << text << clocks;
        };
        row("exit", "[TimeControl \"40/300\"]\n1. e4 {+0.20/9} e5\n{xboard exit (Clocks: 15, 16)} *", "15500 16500 39");
        row("negative, wrapped", "1. e4 {(Clocks: -3,\n7)} *", "-2500 7500 0");
        row("finished", "1. e4 {(Clocks: 1, 2)} 1-0", "");
        row("not at the end", "1. e4 {(Clocks: 1, 2)} e5 *", "");
        row("no numbers", "1. e4 {(Clocks: many, 99999999999999)} *", "");
    }

    void xboardsClocksAreRestored()
    {
        QFETCH(QString, text);
        const auto clock = savedClocks(readGames("[Event \"?\"]\n" + text.toStdString()).at(0));
        const auto left = [&](Side side) { return clock->reading(side)->left.count(); };
        QTEST(clock ? QString("%1 %2 %3")
                          .arg(left(Side::White))
                          .arg(left(Side::Black))
                          .arg(clock->movesToGo(Side::White).value_or(0))
                    : QString(),
              "clocks");
    }

    void resumingKeepsWhatElseTheCommentSays()
    {
        Game game = readGames("[Event \"?\"]\n1. e4 {Sharp. xboard exit (Clocks: 15, 16) Think!} *").at(0);
        GameEditor editor(game);
        removeSavedClocks(editor, NodeId{1});
        QCOMPARE(QString::fromStdString(game.tree.annotations(NodeId{1}).comments.at(0).text).simplified(),
                 "Sharp. Think!");
    }

    void playedGamesSurviveSavingWithTheirClocks()
    {
        std::mt19937 random(5);
        for (const char* rules : {"chess", "go:9"}) {
            for (const char* control : {"300", "60+3", "5/40", "20+9x6", "0+9x6", "8/move"}) {
                Table table(newGame(*findRules(rules)), twoPeople(control));
                for (int ply = 0; ply < 12 && !table.sitting.ending(); ++ply) {
                    const std::vector<Move> moves = table.sitting.position().legalMoves();
                    table.sitting.play(table.editor, moves[random() % moves.size()], Milliseconds(random() % 7500));
                    const GameClock read = savedClocks(readGames(table.text()).at(0)).value();
                    for (const Side side : {Side::White, Side::Black}) {
                        const GameClock& kept = table.sitting.clock();
                        QVERIFY2(read.control(side) == kept.control(side), control);
                        QVERIFY2(abs(*read.allowance(side) - *kept.allowance(side)) < 1s, control);
                        QVERIFY2(read.movesToGo(side) == kept.movesToGo(side), control);
                    }
                }
            }
        }
    }

    void aMateEndsTheGameAndTakingBackReopensIt()
    {
        Table table(gameOf(""), twoPeople("60"));
        table.play("f3 e5 g4", 1s);
        const Game before = table.game;
        const GameClock clock = table.sitting.clock();
        table.play("Qh4", 9s);
        QVERIFY2(table.line().endsWith("{Black mates} 0-1") && !table.line().contains("Clocks"),
                 qPrintable(table.line()));
        table.sitting.takeBack(table.editor);
        QVERIFY(table.game == before && table.sitting.clock() == clock && !table.sitting.ending());
    }

    void aLateMoveLosesUnlessTheOtherKingIsBare()
    {
        Table late(gameOf("e4"), twoPeople("5"));
        late.play("e5", 6s);
        QVERIFY2(late.line().endsWith("1. e4 {Black loses on time} 1-0"), qPrintable(late.line()));
        Table bare(gameOf("Ke2", "3rk3/8/8/8/8/8/8/4K3 w"), twoPeople("5"));
        bare.play("Ke7", 6s);
        QVERIFY(bare.game.info.result == GameResult::Draw);
    }

    void aHandicapGameStartsWithWhite()
    {
        PlayTerms terms = twoPeople("-");
        terms.handicap = 3;
        Table table(newGame(*findRules("go:9")), terms);
        table.play("E5 -- --", 0s);
        QVERIFY(table.sitting.awaitsCount());
        table.sitting.end(table.editor, endingByCount(*table.sitting.position().score({}, 0.5)));
        const Game read = readGames(table.text()).at(0);
        QCOMPARE(read.tree.step(rootNode).placements.size(), 3U);
        QVERIFY(read.tree.step(NodeId{1}).move->side == Side::White);
        QVERIFY(read.info.tag("HA") == "3" && read.info.tag("KM") == "0.5" && read.info.tag("RE") == "W+0.5");
        QCOMPARE(gameToPlay(gameOf(""), rootNode, terms).error().message, "this board has no handicap of 3");
    }

    void countingAgainSaysTheResultOnce()
    {
        std::string text = "(;GM[1]SZ[9];B[ee];W[];B[]C[Close.])";
        for (int count = 0; count < 2; ++count) {
            Game game = readGames(text).at(0);
            GameEditor editor(game);
            Sitting sitting(game, twoPeople("-"));
            const Ending ending = endingByCount(*sitting.position().score({}, 0.5));
            sitting.end(editor, ending);
            text = gameText(pack(game), Format::Sgf).value();
            QVERIFY2(text.find("C[Close.\n" + ending.reason + ']') != std::string::npos, text.c_str());
        }
    }

    void aFileChoosesOnlyAmongKnownEngines()
    {
        const std::vector<EngineSpec> known{{.name = "Fairy-Max", .command = "fairymax", .protocol = Protocol::Cecp}};
        Game game = gameOf("");
        game.info.tags = {{"White", "/bin/sh"}, {"Black", "Fairy-Max 5.0b"}};
        QVERIFY(!engineOfRecord(game.info, Side::White, known));
        QVERIFY(engineOfRecord(game.info, Side::Black, known) == known.front());
    }
};

KIFOLIO_TEST(SittingTest)
#include "sitting_test.moc"
