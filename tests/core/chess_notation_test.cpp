#include "core/variants/registry.h"
#include "tests/support/random_games.h"
#include "tests/support/test_main.h"

using namespace kifolio;

class ChessNotationTest : public QObject {
    Q_OBJECT
private slots:
    void movesAreRead_data()
    {
        QTest::addColumn<QByteArray>("expected");
        const std::pair<const char*, const char*> rows[] = {
            {"Nbd2", "Nbd2"},
            {"Nb1-d2", "Nbd2"},
            {"b1d2", "Nbd2"},
            {"B1D2", "Nbd2"},
            {"♘fd2", "Nfd2"},
            {"ng5", "Ng5"},
            {"Nf3–g5", "Ng5"},
            {"0-0", "O-O"},
            {"o-o", "O-O"},
            {"O–O", "O-O"},
            {"e1g1", "O-O"},
            {"e1h1", "O-O"},
            {"exd6", "exd6"},
            {"ed6", "exd6"},
            {"exd6e.p.", "exd6"},
            {"ed", "exd6"},
            {"e5:d6", "exd6"},
            {"e5×d6", "exd6"},
            {"b8Q", "b8=Q+"},
            {"b8(N)", "b8=N"},
            {"b7b8r", "b8=R+"},
            {"bxa8=B", "bxa8=B"},
            {"Z0", "--"},
            {"--", "--"},
            {"Pe6", "e6"},
            {"Nd2", "Nd2 is ambiguous: it can be played from both b1 and f3"},
            {"b8", "b8 must promote to a queen, rook, bishop or knight"},
            {"b8=K", "b8=K must promote to a queen, rook, bishop or knight"},
            {"Kg1", "Kg1 is illegal: no piece can make this move"},
            {"d6", "d6 is illegal: no piece can make this move"},
            {"O-O-O", "O-O-O is illegal: castling is not possible here"},
            {"Ke2", "Ke2 is illegal: the king would be in check"},
            {"resigns", "resigns is not a move"},
            {"N", "N is not a move"}};
        for (const auto& [text, expected] : rows)
            QTest::newRow(text) << QByteArray(expected);
    }

    void movesAreRead()
    {
        QFETCH(QByteArray, expected);
        const auto position = test::positionAfter(defaultRules(), "r3k3/1P6/8/3pP3/8/5N2/8/RN1bK2R w KQq d6", "");
        const auto move = position->parseMove(QTest::currentDataTag());
        QCOMPARE(QByteArray::fromStdString(move ? position->moveText(*move) : move.error().message), expected);
    }

    void originIsNamedOnlyAsFarAsNeeded()
    {
        const auto queens = test::positionAfter(defaultRules(), "8/7k/8/8/Q7/8/8/Q2Q2K1 w", "");
        for (const char* text : {"Qa1d4", "Q4d4", "Qdd4", "Qa5"})
            QCOMPARE(queens->moveText(queens->parseMove(text).value()), text);
        const auto pinned = test::positionAfter(defaultRules(), "", "d4 e6 e3 d5 Nc3 Bb4");
        QCOMPARE(pinned->moveText(pinned->parseMove("Nge2").value()), "Ne2");
    }

    void fenIsRead_data()
    {
        QTest::addColumn<QByteArray>("expected");
        const std::pair<const char*, const char*> rows[] = {
            {"4k3/8/8/8/8/8/8/4K3", "4k3/8/8/8/8/8/8/4K3 w - - 0 1"},
            {"4k3/8/8/8/8/8/8/4K3 b - 7 0", "4k3/8/8/8/8/8/8/4K3 b - - 7 1"},
            {"1rk3r1/8/8/8/8/8/8/1RK3R1 w GBgb - 3 9", "1rk3r1/8/8/8/8/8/8/1RK3R1 w KQkq - 3 9"},
            {"4k3/8/8/8/8/8/8/RR2K2R w HB -", "4k3/8/8/8/8/8/8/RR2K2R w KB - 0 1"},
            {"4k3/8/8/8/8/8/8/4K2R w KQkq -", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"},
            {"4k3/8/8/8/4P3/8/8/4K3 b - e3", "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1"},
            {"4k3/8/8/8/3pP3/8/8/4K3 b - e3", "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1"},
            {"8/8/8/8/k2pP2R/8/8/4K3 b - e3", "8/8/8/8/k2pP2R/8/8/4K3 b - - 0 1"},
            {"8/8/8", "the FEN has 3 ranks instead of 8"},
            {"8/8/8/8/8/8/8/4K4", "rank 1 of the FEN has 9 squares instead of 8"},
            {"8/8/8/8/8/8/8/4K3 x", "the side to move in a FEN is w or b, not \"x\""},
            {"8/8/8/8/8/8/8/3KK3", "White has more than one king"}};
        for (const auto& [text, expected] : rows)
            QTest::newRow(text) << QByteArray(expected);
    }

    void fenIsRead()
    {
        QFETCH(QByteArray, expected);
        const Rules& rules = *detectRules("", QTest::currentDataTag());
        const auto position = rules.startPosition(QTest::currentDataTag());
        const std::string text = position ? rules.setupText((*position)->setup()) : position.error().message;
        QCOMPARE(QByteArray::fromStdString(text), expected);
    }

    void everyMoveAndPositionSurvivesItsText()
    {
        std::mt19937 random(7);
        const Rules& rules = *findRules("chess960");
        for (int round = 0; round < 12; ++round) {
            const char* start = round % 2 ? "" : "rkr3bq/pppppppp/8/8/8/8/PPPPPPPP/RKR3BQ w KQkq -";
            const Game game = test::randomGame(random, rules, start, 200);
            const auto position = positionAt(game, rootNode);
            for (const NodeId node : game.tree.mainLine()) {
                position->apply(game.tree.step(node));
                QCOMPARE(rules.parseSetup(rules.setupText(position->setup())).value().setup, position->setup());
                for (const Move& move : position->legalMoves())
                    QCOMPARE(position->parseMove(position->moveText(move)).value(), move);
            }
        }
    }
};

KIFOLIO_TEST(ChessNotationTest)
#include "chess_notation_test.moc"
