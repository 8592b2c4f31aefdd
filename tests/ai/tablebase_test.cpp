#include "core/ai/engine.h"
#include "core/chess/chess_rules.h"
#include "core/tablebase/tablebase.h"
#include "tests/ai/fixtures.h"
#include "tests/ai/small_tables.h"

#include <thread>

using namespace kifolio;
using namespace kifolio::test;
using tablebase::Verdict;

class TablebaseTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { QCOMPARE(tablebase::open("").value(), 0); }

    void movesAreRatedBestFirst()
    {
        const Scratch scratch;
        QCOMPARE(tablebase::open(writeQueenTable(scratch)).value(), 3);
        const auto position = at("7k/8/6K1/8/8/8/8/Q7 b");
        QCOMPARE(tablebase::resultOf(*position), GameResult::WhiteWon);
        position->play(position->parseMove("Kg8").value());
        const auto moves = tablebase::rateMoves(*position);
        QCOMPARE(moves.size(), position->legalMoves().size());
        QVERIFY(moves.front().mates);
        QCOMPARE(textOf(position->moveText(moves.back().move)), "Qh8+");
        QCOMPARE(moves.back().verdict, Verdict::Draw);
        QCOMPARE(tablebase::resultOf(*at("7K/8/8/8/8/8/1q6/k7 w")), GameResult::BlackWon);
        QCOMPARE(tablebase::resultOf(*at("7k/6Q1/8/8/8/8/8/K7 b")), GameResult::Draw);
    }

    void whatTheTablesLackHasNoAnswer()
    {
        const Scratch scratch;
        QVERIFY(tablebase::open(writeQueenTable(scratch)));
        for (const char* fen :
             {"7k/8/8/8/8/8/8/KR6 w", "7k/8/8/8/8/8/8/KQQ5 w", "8/8/8/8/8/8/8/KQ6 w", "7k/8/8/8/8/8/8/K6Q w"}) {
            QVERIFY2(!tablebase::probe(boardFrom(fen)), fen);
            QVERIFY2(tablebase::rateMoves(boardFrom(fen)).empty(), fen);
        }
        // Without distances, nobody knows whether the fifty moves suffice.
        QVERIFY(!tablebase::resultOf(*at("7k/8/8/8/8/8/8/KQ6 w - - 98 90")));
    }

    void theEngineLooksThemUp()
    {
        const Scratch scratch;
        QVERIFY(tablebase::open(writeQueenTable(scratch)));
        ai::Report last;
        ai::Engine().search({.start = boardFrom("8/8/4k3/8/8/8/7r/K6Q w"),
                             .depth = 4,
                             .onReport = [&](const ai::Report& report) { last = report; }});
        QVERIFY(last.tableHits > 0);
        QCOMPARE(last.value, ai::tableWinValue - 1);
    }

    void aBadFolderIsRefusedWithItsFault()
    {
        const Scratch scratch;
        const std::string folder = writeQueenTable(scratch);
        VERIFY_HAS(complaint(tablebase::open(folder + "x")), "tablesx: No such file");
        VERIFY_HAS(complaint(tablebase::open((scratch / "").string())), "no Syzygy tables");
        scratch.write("tables/KRvK.rtbw", scratch.read("tables/KQvK.rtbw").substr(0, 70));
        VERIFY_HAS(complaint(tablebase::open(folder)), "KRvK.rtbw: the table is truncated");
        scratch.write("tables/KRvK.rtbw", "<html>Not found</html>");
        VERIFY_HAS(complaint(tablebase::open(folder)), "KRvK.rtbw: not a Syzygy table");
        QCOMPARE(tablebase::largest(), 0);
    }

    /// The small table is set up too quickly for threads to meet in it.
    void threadsMayComeToFreshRealTablesTogether()
    {
        if (qEnvironmentVariableIsEmpty("KIFOLIO_SYZYGY"))
            QSKIP("KIFOLIO_SYZYGY names no folder with the tables of three and four men");
        constexpr int rounds = 200;
        constexpr int threads = 4;
        std::atomic<int> answers = 0;
        const auto look = [&] {
            for (const char first : std::string_view("QRBNP")) {
                for (const char second : std::string_view("qrbnp"))
                    answers +=
                        tablebase::probe(boardFrom(fmt::format("7k/8/8/2{}5/8/8/4{}3/K7 w", second, first))) ? 1 : 0;
            }
        };
        for (int round = 0; round < rounds; ++round) {
            QVERIFY(tablebase::open("") && tablebase::open(qgetenv("KIFOLIO_SYZYGY").toStdString()));
            std::array<std::jthread, threads> lookers;
            std::ranges::generate(lookers, [&] { return std::jthread(look); });
        }
        QCOMPARE(answers.load(), rounds * threads * 25);
    }

    void realTablesKnowTheDistance()
    {
        if (qEnvironmentVariableIsEmpty("KIFOLIO_SYZYGY"))
            QSKIP("KIFOLIO_SYZYGY names no folder with the tables of three and four men");
        QVERIFY(tablebase::open(qgetenv("KIFOLIO_SYZYGY").toStdString()).value() >= 4);
        QCOMPARE(tablebase::resultOf(*at("8/4k3/8/4K3/4P3/8/8/8 w")), GameResult::Draw);
        QCOMPARE(tablebase::resultOf(*at("8/4k3/8/4K3/4P3/8/8/8 b")), GameResult::WhiteWon);
        QCOMPARE(tablebase::resultOf(*at("8/8/8/4k3/8/8/8/KBN5 w - - 10 9")), GameResult::WhiteWon);
        QCOMPARE(tablebase::resultOf(*at("8/8/8/4k3/8/8/8/KBN5 w - - 80 90")), GameResult::Draw);
        const auto promotion = at("8/k1P5/2K5/8/8/8/8/8 w");
        QCOMPARE(textOf(promotion->moveText(tablebase::rateMoves(*promotion).front().move)), "c8=R");
        QCOMPARE(tablebase::rateMoves(*promotion).front().pliesToZeroing, 1);

        // Two plies of search cannot mate with bishop and knight by themselves.
        ai::Engine engine;
        ai::Request request{.start = boardFrom("8/8/8/4k3/8/8/8/KBN5 w"), .depth = 2};
        chess::Board board = request.start;
        for (std::optional<chess::ChessMove> move; request.played.size() < 100 && (move = engine.search(request));) {
            request.played.push_back(*move);
            board.play(*move);
        }
        QVERIFY(board.checkers() && request.played.size() < 100);
    }

private:
    static std::unique_ptr<Position> at(const char* fen) { return chess::standardRules().startPosition(fen).value(); }
};

KIFOLIO_TEST(TablebaseTest)
#include "tablebase_test.moc"
