#include "core/variants/registry.h"
#include "tests/support/random_games.h"
#include "tests/support/test_main.h"

using namespace kifolio;

class ChessRulesTest : public QObject {
    Q_OBJECT
private slots:
    void perftMatchesPublishedCounts_data()
    {
        QTest::addColumn<QByteArray>("fen");
        QTest::addColumn<int>("depth");
        QTest::addColumn<int>("leaves");
        const auto row = [](const char* name, const char* fen, int depth, int leaves) {
            QTest::newRow(name) << QByteArray(fen) << depth << leaves;
        };
        row("start", "", 5, 4865609);
        row("kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4085603);
        row("pinned en passant", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 4, 43238);
        row("promotions", "r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ -", 3, 9467);
        row("chess960", "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf -", 4, 326672);
        row("rook that shields the king", "4k3/8/8/8/8/8/8/qRK4R w HB -", 1, 16);
    }

    void perftMatchesPublishedCounts()
    {
        QFETCH(QByteArray, fen);
        QFETCH(int, depth);
        QFETCH(int, leaves);
        const auto position = test::positionAfter(*detectRules("", fen.data()), fen.data(), "");
        QCOMPARE(position->perft(depth), leaves);
        QCOMPARE(position->Position::perft(2), position->perft(2));
    }

    void gamesEnd_data()
    {
        using Reason = Outcome::Reason;
        QTest::addColumn<QByteArray>("fen");
        QTest::addColumn<QByteArray>("moves");
        QTest::addColumn<std::optional<Outcome>>("outcome");
        const auto row = [](const char* name, const char* fen, const char* moves, std::optional<Outcome> outcome) {
            QTest::newRow(name) << QByteArray(fen) << QByteArray(moves) << outcome;
        };
        const auto draw = [](Reason reason) { return Outcome{GameResult::Draw, reason}; };
        row("mate", "", "f3 e5 g4 Qh4", Outcome{GameResult::BlackWon, Reason::Checkmate});
        row("stalemate", "k7/8/8/1Q6/8/8/8/K7 w", "Qb6", draw(Reason::Stalemate));
        row("twofold", "", "Nf3 Nf6 Ng1 Ng8", std::nullopt);
        row("threefold", "", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", draw(Reason::Repetition));
        row("a lost right makes another position", "r3k3/8/8/8/8/8/8/4K2R w Kq -", "Rh2 Ra7 Rh1 Ra8 Rh2 Ra7 Rh1 Ra8",
            std::nullopt);
        row("99 quiet plies", "k7/8/8/8/8/8/8/K6R w - - 98 80", "Rh2", std::nullopt);
        row("fifty moves", "k7/8/8/8/8/8/8/K6R w - - 99 80", "Rh2", draw(Reason::MoveLimit));
        row("mate beats fifty moves", "k7/8/1K6/8/8/8/8/7R w - - 99 80", "Rh8",
            Outcome{GameResult::WhiteWon, Reason::Checkmate});
        row("bare kings", "k7/8/8/8/8/8/8/K7 w", "", draw(Reason::DeadMaterial));
        row("one knight", "k7/8/8/8/8/8/8/KN6 w", "", draw(Reason::DeadMaterial));
        row("a knight each", "kn6/8/8/8/8/8/8/KN6 w", "", std::nullopt);
        row("bishops on one colour", "k1b5/8/8/8/8/8/8/KB6 w", "", draw(Reason::DeadMaterial));
        row("bishops on both colours", "kb6/8/8/8/8/8/8/KB6 w", "", std::nullopt);
    }

    void gamesEnd()
    {
        QFETCH(QByteArray, fen);
        QFETCH(QByteArray, moves);
        QFETCH(std::optional<Outcome>, outcome);
        QCOMPARE(test::positionAfter(defaultRules(), fen.data(), moves.data())->outcome(), outcome);
    }

    void castlingSlidesBothMenAndHasTwoGestures()
    {
        const auto position = test::positionAfter(defaultRules(), "4k3/8/8/8/8/8/8/4K2R w K", "");
        const Move castling = *position->parseMove("O-O");
        const std::vector<std::vector<Leg>> gestures{{{Square{4, 0}, {6, 0}}}, {{Square{4, 0}, {7, 0}}}};
        QCOMPARE(position->gestures(castling), gestures);
        const Transition transition = position->play(castling);
        QCOMPARE(transition.slides.size(), 2);
        QCOMPARE(transition.slides[1].to, (Square{5, 0}));
    }

    void variantIsDetected()
    {
        QCOMPARE(detectRules("Fischer Random", "")->variant(), "chess960");
        QCOMPARE(detectRules("From Position", "4k3/8/8/8/8/8/8/4K2R w K")->variant(), "chess");
        QCOMPARE(detectRules("", "1rk3r1/8/8/8/8/8/8/1RK3R1 w KQkq")->variant(), "chess960");
        QCOMPARE(detectRules("", "r4rk1/8/8/8/8/8/8/R4RK1 w KQkq")->variant(), "chess");
        QVERIFY(!detectRules("three-dimensional", ""));
    }
};

KIFOLIO_TEST(ChessRulesTest)
#include "chess_rules_test.moc"
