#include "core/study/markup.h"
#include "core/study/problems/tree_walk.h"
#include "tests/support/installed.h"
#include "tests/support/test_main.h"
#include "tests/training/samples.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

namespace kifolio::test {
namespace {

std::vector<Game> shippedGames(const QString& name)
{
    QFile file(":/samples/" + name);
    return readGames(file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "");
}

class Judge {
public:
    Judge(const QString& name, const QStringList& arguments)
    {
        process_.start(test::installedProgram(name), arguments);
    }
    ~Judge()
    {
        process_.write("quit\n");
        process_.waitForFinished();
    }

    [[nodiscard]] bool isInstalled() { return process_.waitForStarted(); }

    QString ask(const std::string& commands, const char* ending)
    {
        process_.write(QByteArray::fromStdString(commands + '\n'));
        QString answer;
        while (!(answer.contains(ending) && answer.endsWith('\n')) && process_.waitForReadyRead())
            answer += process_.readAll();
        return answer;
    }

private:
    QProcess process_;
};

/// Whether the other side, to move, can no longer save the marked group if it is its own, nor kill it if it is not.
bool isSettled(Judge& gnuGo, const Position& position, Square marked, bool isToKill)
{
    const Rules& rules = position.rules();
    const Setup setup = position.setup();
    if (!setup.at(marked))
        return isToKill;
    gnuGo.ask("clear_board", "\n\n");
    for (const auto& [square, piece] : setup.men)
        gnuGo.ask(fmt::format("play {} {}", piece.side == Side::Black ? 'b' : 'w', rules.squareName(square)), "\n\n");
    return gnuGo.ask(fmt::format("owl_{} {}", isToKill ? "defend" : "attack", rules.squareName(marked)), "\n\n")
        .startsWith("= 0");
}

struct EngineLine {
    QString move;
    int centipawns = 0; ///< A mate counts as more than any of those, and a sooner one as much more.
};

std::array<EngineLine, 2> twoBest(Judge& stockfish, const Position& position)
{
    static const QRegularExpression info(R"(multipv (\d) score (cp|mate) (-?\d+) .* pv (\S+))");
    const QString answer = stockfish.ask(fmt::format("setoption name MultiPV value 2\nposition fen {}\ngo depth 14",
                                                     position.rules().setupText(position.setup())),
                                         "bestmove");
    std::array<EngineLine, 2> lines;
    for (const QRegularExpressionMatch& line : info.globalMatch(answer)) {
        const int value = line.captured(3).toInt();
        lines.at(line.captured(1).toInt() - 1) = {
            line.captured(4), line.captured(2) == "cp" ? value : (value > 0 ? 100'000 : -100'000) - 1000 * value};
    }
    return lines;
}

} // namespace

class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    void allAreReadWithoutAWarning()
    {
        const QStringList names = QDir(":/samples").entryList();
        QCOMPARE(names.size(), 6);
        for (const QString& name : names) {
            const std::vector<Game> games = shippedGames(name);
            QVERIFY2(!games.empty() &&
                         std::ranges::all_of(games, [](const Game& game) { return game.info.warnings.empty(); }),
                     qPrintable(name));
        }
    }

    void gnuGoAgreesOnEveryFirstMove()
    {
        Judge gnuGo("gnugo", {"--mode", "gtp"});
        if (!gnuGo.isInstalled())
            QSKIP("GNU Go is not installed");
        for (const Game& game : shippedGames("go-problems.sgf")) {
            const training::Problem problem = problemOf(game);
            QVERIFY(problem.hasSolution());
            const auto start = positionAt(game, rootNode);
            const std::vector<PlacedPiece> men = start->setup().men;
            const Square marked = markupAt(game, rootNode).marks.at(0).square;
            const bool isToKill = start->setup().at(marked)->side != problem.solver();
            const Square farthest{
                std::ranges::max(men, {}, [](const auto& man) { return man.square.file; }).square.file,
                std::ranges::min(men, {}, [](const auto& man) { return man.square.rank; }).square.rank};
            for (const Move& move : start->legalMoves()) {
                if (move.legs.empty() || move.legs.back().to.file > farthest.file ||
                    move.legs.back().to.rank < farthest.rank)
                    continue;
                const auto after = start->clone();
                after->play(move);
                const std::optional<NodeId> node = problem.game().tree.childWith(problem.start(), move);
                QVERIFY2(isSettled(gnuGo, *after, marked, isToKill) == (node && problem.leadsToRight(*node)),
                         fmt::format("{}: {}", game.info.tag("GN"), start->moveLabel(move)).c_str());
            }
        }
    }

    void stockfishPlaysEveryAnswerAndFindsNoOther()
    {
        Judge stockfish("stockfish", {});
        if (!stockfish.isInstalled())
            QSKIP("Stockfish is not installed");
        for (const Game& source : shippedGames("chess-problems.pgn")) {
            const training::Problem problem = problemOf(source);
            QVERIFY(problem.hasSolution());
            for (const NodeId node : training::nodesBelow(problem.game().tree, rootNode)) {
                if (!problem.leadsToRight(node) || problem.solverMoves(node).empty())
                    continue;
                const auto position = positionAt(problem.game(), node);
                const auto [best, second] = twoBest(stockfish, *position);
                const auto answer =
                    problem.game().tree.childWith(node, position->parseMove(best.move.toStdString()).value());
                QVERIFY2(answer && problem.leadsToRight(*answer) && best.centipawns > 50 &&
                             best.centipawns - second.centipawns > 200,
                         fmt::format("{}: {} {} {}", source.info.tag("Event"), best.move.toStdString(), best.centipawns,
                                     second.centipawns)
                             .c_str());
            }
        }
    }
};

KIFOLIO_TEST(SamplesTest)

} // namespace kifolio::test

#include "samples_test.moc"
