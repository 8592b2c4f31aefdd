#include "tests/go/go_samples.h"
#include "tests/support/installed.h"
#include "tests/support/test_main.h"

#include <QProcess>

using namespace kifolio;
using namespace kifolio::test;
using go::RuleSet;

namespace {

class GnuGo {
public:
    explicit GnuGo(const QString& options)
    {
        process_.start(installedProgram("gnugo"), QProcess::splitCommand("--mode gtp " + options));
    }
    ~GnuGo()
    {
        process_.closeWriteChannel();
        process_.waitForFinished();
    }

    /// The answer after its "=", or the whole of a refusal.
    QString ask(const QString& command)
    {
        process_.write(command.toUtf8() + '\n');
        QString answer;
        while (!answer.endsWith("\n\n") && process_.waitForReadyRead())
            answer += process_.readAll();
        return answer.startsWith('=') ? answer.mid(1).simplified() : "refused: " + answer;
    }

    QString askForPoints(const Rules& rules, const QString& command)
    {
        std::vector<Square> squares;
        for (const QString& name : ask(command).split(' ', Qt::SkipEmptyParts)) {
            if (const auto square = rules.parseSquare(name.toStdString()))
                squares.push_back(*square);
        }
        return squareNames(rules, squares);
    }

private:
    QProcess process_;
};

QString gtpColour(Side side)
{
    return side == Side::Black ? "black" : "white";
}

QString stoneNames(const Position& position, Side side)
{
    std::vector<Square> squares;
    for (const auto& [square, piece] : position.setup().men) {
        if (piece.side == side)
            squares.push_back(square);
    }
    return squareNames(position.rules(), squares);
}

} // namespace

class GnuGoTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (installedProgram("gnugo").isEmpty())
            QSKIP("gnugo is not installed");
    }

    void seededGamesAgree_data()
    {
        QTest::addColumn<RuleSet>("ruleSet");
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("lines");
        QTest::addColumn<int>("games");
        QTest::newRow("simple ko, 19x19") << RuleSet::Japanese << "" << 19 << 1;
        QTest::newRow("simple ko, 5x5") << RuleSet::Japanese << "" << 5 << 10;
        QTest::newRow("positional superko") << RuleSet::Chinese << "--positional-superko" << 3 << 20;
        QTest::newRow("situational superko") << RuleSet::Aga << "--situational-superko" << 3 << 20;
        QTest::newRow("suicide") << RuleSet::NewZealand << "--situational-superko --allow-suicide" << 5 << 10;
    }

    void seededGamesAgree()
    {
        QFETCH(RuleSet, ruleSet);
        QFETCH(QString, options);
        QFETCH(int, lines);
        QFETCH(int, games);
        const auto side = static_cast<std::uint8_t>(lines);
        const Rules& rules = *go::rulesFor({side, side}, ruleSet);
        GnuGo gnuGo(options);
        std::mt19937 random(lines);
        for (int game = 0; game < games; ++game) {
            QCOMPARE(gnuGo.ask(QString("boardsize %1").arg(lines)) + gnuGo.ask("clear_board"), "");
            const auto position = rules.startPosition().value();
            for (int ply = 0; ply < std::min(480, 4 * lines * lines); ++ply) {
                const std::vector<Move> moves = position->legalMoves();
                std::vector<Square> points;
                for (const Move& move : std::span(moves).first(moves.size() - 1))
                    points.push_back(move.legs.front().to);
                const QString colour = gtpColour(position->turn());
                QCOMPARE(squareNames(rules, points), gnuGo.askForPoints(rules, "all_legal " + colour));
                const Move& move = moves[points.empty() ? 0 : random() % points.size()];
                QCOMPARE(gnuGo.ask("play " + colour + ' ' + position->moveLabel(move).c_str()), "");
                position->play(move);
            }
            for (const Side owner : {Side::White, Side::Black}) {
                QCOMPARE(stoneNames(*position, owner), gnuGo.askForPoints(rules, "list_stones " + gtpColour(owner)));
                QCOMPARE(QString::number(std::ranges::count(position->setup().hands, Piece{owner})),
                         gnuGo.ask("captures " + gtpColour(owner)));
            }
        }
    }

    void handicapsAgree()
    {
        GnuGo gnuGo("");
        for (const std::uint8_t lines : {7, 8, 9, 11, 12, 13, 19}) {
            const Rules& rules = *go::rulesFor({lines, lines});
            for (int stones = 2; stones <= 10; ++stones) {
                QCOMPARE(gnuGo.ask(QString("boardsize %1").arg(lines)) + gnuGo.ask("clear_board"), "");
                QCOMPARE(squareNames(rules, go::handicapPoints({lines, lines}, stones)),
                         gnuGo.askForPoints(rules, QString("fixed_handicap %1").arg(stones)));
            }
        }
    }
};

KIFOLIO_TEST(GnuGoTest)
#include "gnugo_test.moc"
