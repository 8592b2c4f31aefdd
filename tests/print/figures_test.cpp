#include "tests/support/random_games.h"
#include "tests/support/test_main.h"
#include "tests/ui/sample_games.h"
#include "ui/print/figures.h"
#include "ui/tree/node_notes.h"

namespace kifolio::test {
namespace {

std::vector<ui::Figure> mainFigures(const Game& game, int mostMoves = 50)
{
    return ui::figuresOf(game, game.tree.mainLine(), ui::stoneNumbers(game.tree), {.mostMoves = mostMoves});
}

/// Such as "1-6 (6 at 2) | 7-9".
QString outlineOf(std::span<const ui::Figure> figures)
{
    QStringList parts;
    for (const ui::Figure& figure : figures) {
        parts += figure.moves ? QString("%1-%2").arg(figure.moves->first).arg(figure.moves->second) : "bare";
        for (const auto& [number, where] : figure.notes)
            parts.back() += QString(" (%1 at %2)").arg(number).arg(where.empty() ? "pass" : where.c_str());
    }
    return parts.join(" | ");
}

} // namespace

class FiguresTest : public QObject {
    Q_OBJECT

private slots:
    void cutsAndNotes_data()
    {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("outline");
        const QString ko = ";B[ba];W[ca];B[ab];W[db];B[bc];W[cc];B[cb];W[bb]";
        QTest::newRow("a ko") << ko + ";B[gg];W[hh];B[cb]"
                              << "1-11 (11 at 7)";
        QTest::newRow("on a stone of an earlier figure") << ko + ";B[gg]FG[];W[hh];B[cb];W[ff];B[fg];W[bb]"
                                                         << "1-8 | 9-14 (14 at a)";
        QTest::newRow("a pass") << ";B[cc];W[];B[dd]"
                                << "1-3 (2 at pass)";
        QTest::newRow("hide previous, except two") << ";B[aa];W[bb];B[cc];W[dd]XH[2];B[ee]"
                                                   << "1-3 | 2-5";
        QTest::newRow("hide previous, for the game") << "XH[1];B[aa];W[bb];B[cc];W[dd];B[ee]"
                                                     << "1-2 | 3-4 | 5-5";
        QTest::newRow("show numbers") << ";B[aa];W[bb]XF[numbers];B[cc]"
                                      << "1-2 | 3-3";
        QTest::newRow("no numbers") << ";B[aa];W[bb]XF[no-auto-numbers]C[At 3 o'clock];B[cc]"
                                    << "1-2 | bare | 3-3";
        QTest::newRow("renumbered") << ";B[aa];W[bb];B[cc]MN[51];W[dd]"
                                    << "1-2 | 51-52";
        QTest::newRow("cleared") << ";B[aa];W[bb];XF[clear];B[aa]"
                                 << "1-2 | 3-3";
        QTest::newRow("a label stays while it is free") << ";B[aa]LB[ee:A]C[Or A];W[bb];B[ee]"
                                                        << "1-2 | 3-3";
        QTest::newRow("a label on the move itself") << ";B[aa];W[bb]LB[bb:B]C[B is slow]"
                                                    << "1-2 (2 at B)";
        QTest::newRow("a mark on a numbered stone") << ";B[aa];W[bb];B[cc]TR[aa]C[Weak]"
                                                    << "1-2 | 3-3";
        QTest::newRow("a server's mark on each move") << ";B[aa]CR[aa]C[Hi];W[bb]CR[bb]C[Hi]"
                                                      << "1-2";
        QTest::newRow("a problem") << "AB[aa][ab][ac]AW[ba][bb];B[cc]"
                                   << "bare | 1-1";
    }

    void cutsAndNotes()
    {
        QFETCH(QString, nodes);
        QTEST(outlineOf(mainFigures(goGame("SZ[9]" + nodes.toStdString()))), "outline");
    }

    void coordinatesShowWhereTheRecordAsks()
    {
        const Game game = goGame("SZ[9];B[aa];W[bb]XF[coordinates];B[cc]FG[]");
        const auto figures =
            ui::figuresOf(game, game.tree.mainLine(), ui::stoneNumbers(game.tree), {.diagram = {.coordinates = false}});
        QVERIFY(figures.at(0).diagram.hasCoordinates);
        QVERIFY(!figures.at(1).diagram.hasCoordinates);
    }

    /// Games of random moves on a small board are full of captures.
    void aReaderCanReplayEveryMove()
    {
        std::mt19937 random(1);
        const Rules& rules = *findRules("go:7");
        std::size_t notes = 0;
        for (int round = 0; round < 20; ++round) {
            const Game game = randomGame(random, rules, {}, 120);
            std::map<int, std::optional<Square>> read;
            for (const ui::Figure& figure : mainFigures(game, 10 + 3 * round)) {
                std::map<std::string, Square> signs;
                for (const auto& [square, number] : figure.diagram.numbers) {
                    QVERIFY(read.emplace(number, square).second);
                    signs[std::to_string(number)] = square;
                }
                for (const auto& [square, text] : figure.diagram.markup.labels)
                    signs[text] = square;
                for (const auto& [number, where] : figure.notes)
                    QVERIFY(
                        read.emplace(number, signs.contains(where) ? signs[where] : rules.parseSquare(where)).second);
                notes += figure.notes.size();
            }
            QCOMPARE(read.size() + 1, game.tree.size());
            for (const auto& [number, square] : read) {
                const std::vector<Leg>& legs = game.tree.step(static_cast<NodeId>(number)).move->legs;
                QVERIFY(legs.empty() ? !square : square == legs.back().to);
            }
        }
        QVERIFY(notes > 100);
    }
};

KIFOLIO_TEST(FiguresTest)

} // namespace kifolio::test

#include "figures_test.moc"
