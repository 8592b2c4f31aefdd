#include "core/ai/engine.h"
#include "core/ai/evaluation.h"
#include "core/ai/exchange.h"
#include "core/ai/hashing.h"
#include "core/ai/move_picker.h"
#include "core/chess/movegen.h"
#include "tests/ai/fixtures.h"

#include <random>

using namespace kifolio;
using namespace kifolio::test;

class SearchTest : public QObject {
    Q_OBJECT
private slots:
    void thePickerGivesEachLegalMoveOnce()
    {
        const auto history = std::make_unique<ai::History>();
        ai::MovePicker::Storage storage;
        std::mt19937 random(2);
        forRandomMoves([&](const chess::Board& board, chess::ChessMove played) {
            // A remembered move may be any position's.
            const chess::ChessMove stray{static_cast<chess::Cell>(random() % 64),
                                         static_cast<chess::Cell>(random() % 64),
                                         random() % 4 == 0 ? chess::Queen : chess::NoKind};
            ai::MovePicker picker(board, *history, {random() % 2 ? played : stray, {played, stray}}, storage);
            std::vector<chess::ChessMove> picked;
            while (const auto move = picker.next())
                picked.push_back(*move);
            QVERIFY2(std::ranges::is_permutation(picked, legalMoves(board)), chess::fenText(board.setup()).c_str());
        });
    }

    void keysAreKeptUpToDate()
    {
        forRandomMoves([](const chess::Board& board, chess::ChessMove move) {
            chess::Board after = board;
            after.play(move);
            QCOMPARE(ai::keyAfter(ai::searchKey(board), board, move, after), ai::searchKey(after));
        });
    }

    void theEvaluationFavoursNeitherColour()
    {
        ai::Evaluator evaluate;
        forRandomMoves([&](const chess::Board& board, chess::ChessMove) {
            QCOMPARE(evaluate(chess::Board(colourFlipped(board.setup(), {8, 8}))), evaluate(board));
        });
    }

    void eachTermCounts_data()
    {
        QTest::addColumn<QByteArray>("better");
        QTest::addColumn<QByteArray>("worse");
        const auto row = [](const char* term, const char* better, const char* worse) {
            QTest::newRow(term) << QByteArray(better) << QByteArray(worse);
        };
        row("material", "4k3/pp6/8/8/8/8/PP6/3RK3", "4k3/pp6/8/8/8/8/PP6/3NK3");
        row("placement", "4k3/pp6/8/8/4N3/8/PP6/4K3", "4k3/pp6/8/8/8/8/PP6/4K2N");
        row("mobility", "4k3/pp6/8/8/8/1P6/3P4/2B1K3", "4k3/pp6/8/8/8/8/1P1P4/2B1K3");
        row("shelter", "r2q1rk1/5ppp/8/8/8/8/5PPP/R2Q1RK1", "r2q1rk1/5ppp/8/8/6PP/5P2/8/R2Q1RK1");
        row("doubled pawns", "4k3/ppp5/8/8/8/1P6/P1P5/4K3", "4k3/ppp5/8/8/8/2P5/P1P5/4K3");
        row("passed pawn", "4k3/p7/8/3P4/8/8/8/4K3", "4k3/3p4/8/3P4/8/8/8/4K3");
        row("right bishop", "k7/8/8/P7/8/8/8/3BK3", "k7/8/8/P7/8/8/8/2B1K3");
    }

    void eachTermCounts()
    {
        QFETCH(QByteArray, better);
        QFETCH(QByteArray, worse);
        ai::Evaluator evaluate;
        QVERIFY(evaluate(boardFrom(better.data())) > evaluate(boardFrom(worse.data())));
    }

    void exchangesAreCountedThroughBatteries()
    {
        const auto gain = [](const char* fen, const char* san) {
            return ai::exchangeValue(boardFrom(fen), sanMove(boardFrom(fen), san));
        };
        QCOMPARE(gain("3r2k1/8/8/3p4/8/8/3R4/6K1 w", "Rxd5"), -400);
        QCOMPARE(gain("3r2k1/8/8/3p4/8/8/3R4/3R2K1 w", "Rxd5"), 100);
        QCOMPARE(gain("6k1/5p2/8/8/2B5/8/8/5RK1 w", "Rxf7"), 100);
        QCOMPARE(gain("6k1/8/8/3pP3/8/8/8/6K1 w - d6", "exd6"), 100);
    }

    void theBestMoveIsFound_data()
    {
        QTest::addColumn<QByteArray>("fen");
        QTest::addColumn<QString>("best");
        QTest::addColumn<int>("matePlies");
        const auto row = [](const char* name, const char* fen, const char* best, int plies = 0) {
            QTest::newRow(name) << QByteArray(fen) << best << plies;
        };
        row("smothered mate", "5r1k/6pp/7N/8/8/1Q6/6PP/7K w", "Qg8+", 3);
        row("fork", "2q3k1/5ppp/8/3N4/8/8/5PPP/6K1 w", "Ne7+");
        row("underpromotion", "8/2q1P1k1/8/8/8/8/P6P/7K w", "e8=N+");
        row("breakthrough", "7k/ppp5/8/PPP5/8/8/8/7K w", "b6");
        row("mate on the hundredth ply", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 90", "Ra8#", 1);
    }

    void theBestMoveIsFound()
    {
        QFETCH(QByteArray, fen);
        QFETCH(QString, best);
        QFETCH(int, matePlies);
        for (const int threads : {1, 3}) {
            ai::Engine engine;
            engine.setThreads(threads);
            const auto lines = search(engine, {.start = boardFrom(fen.data()), .depth = 12});
            QCOMPARE(textOf(sanText(boardFrom(fen.data()), lines[0].moves[0])), best);
            QVERIFY(matePlies == 0 || lines[0].value == ai::mateValue - matePlies);
        }
    }

    void aLostGameIsSavedByRepetition()
    {
        ai::Request request{.start = boardFrom("q5k1/8/8/8/8/8/8/1N4K1 b"), .depth = 6};
        chess::Board board = request.start;
        for (const char* san : {"Kh8", "Nc3", "Kg8", "Nb1", "Kh8", "Nc3", "Kg8"}) {
            request.played.push_back(sanMove(board, san));
            board.play(request.played.back());
        }
        ai::Engine engine;
        const auto lines = search(engine, request);
        QCOMPARE(textOf(sanText(board, lines[0].moves[0])), "Nb1");
        QCOMPARE(lines[0].value, 0);
    }

    void linesDifferAndKeepToTheCandidates()
    {
        const chess::Board board = boardFrom("4k3/8/8/2q1r3/3P4/8/8/K7 w");
        const std::vector order{sanMove(board, "dxc5"), sanMove(board, "dxe5")};
        ai::Engine engine;
        const auto lines = search(engine, {.start = board, .candidates = {order[1], order[0]}, .lines = 5, .depth = 4});
        QCOMPARE(lines.size(), 2U);
        QVERIFY(lines[0].moves[0] == order[0] && lines[1].moves[0] == order[1]);
        QVERIFY(lines[0].value > lines[1].value);
    }

    void aBareKingIsMated()
    {
        ai::Engine engine;
        ai::Request request{.start = boardFrom("8/8/8/4k3/8/8/8/R3K3 w"), .nodes = 10'000};
        chess::Board board = request.start;
        for (std::optional<chess::ChessMove> move; request.played.size() < 100 && (move = engine.search(request));) {
            request.played.push_back(*move);
            board.play(*move);
        }
        QVERIFY(board.checkers() && countLegalMoves(board) == 0);
    }

private:
    /// The last report of each line.
    static std::vector<ai::Report> search(ai::Engine& engine, ai::Request request)
    {
        std::vector<ai::Report> lines;
        request.onReport = [&](const ai::Report& report) {
            lines.resize(report.place);
            lines.back() = report;
        };
        engine.search(request);
        return lines;
    }

    static void forRandomMoves(const std::function<void(const chess::Board&, chess::ChessMove)>& check)
    {
        std::mt19937 random(1);
        for (int game = 0; game < 90; ++game) {
            chess::Board board = game % 3 == 0   ? chess::initialBoard()
                                 : game % 3 == 1 ? boardFrom("1r3kr1/pPpp1ppp/8/8/8/8/PPP1PpPP/1RK4R w KQkq -")
                                                 : boardFrom("5kr1/pppppp2/8/8/8/8/2PPPPPP/2RK4 w Qk -");
            for (int ply = 0; ply < 120 && countLegalMoves(board) > 0 && !QTest::currentTestFailed(); ++ply) {
                const std::vector<chess::ChessMove> moves = legalMoves(board);
                const chess::ChessMove move = moves[random() % moves.size()];
                check(board, move);
                board.play(move);
            }
        }
    }
};

KIFOLIO_TEST(SearchTest)
#include "search_test.moc"
