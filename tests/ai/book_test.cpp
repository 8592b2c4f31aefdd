#include "core/base/ascii.h"
#include "core/book/polyglot_book.h"
#include "tests/ai/fixtures.h"

using namespace kifolio;
using namespace kifolio::test;

class PolyglotTest : public QObject {
    Q_OBJECT
private slots:
    void keysAreThoseOfTheFormat_data()
    {
        QTest::addColumn<quint64>("key");
        QTest::newRow("e4") << 0x823c9b50fd114196ULL;
        QTest::newRow("e4 d5 e5 f5") << 0x22a48b5a8e47ff78ULL;
        QTest::newRow("e4 d5 e5 f5 Ke2 Kf7") << 0x00fdd303c946bdd9ULL;
        QTest::newRow("a4 b5 h4 b4 c4") << 0x3c8123ea7b067637ULL;
        QTest::newRow("a4 b5 h4 b4 c4 bxc3 Ra3") << 0x5c3f9b829b279560ULL;
    }

    void keysAreThoseOfTheFormat()
    {
        QFETCH(quint64, key);
        chess::Board board = chess::initialBoard();
        quint64 after = 0;
        for (const std::string_view san : words(QTest::currentDataTag())) {
            after = book::polyglotKeyAfter(board, sanMove(board, san));
            board.play(sanMove(board, san));
        }
        QCOMPARE(after, key);
        QCOMPARE(quint64{book::polyglotKey(board)}, key);
    }

    void enPassantCountsThoughThePawnIsPinned()
    {
        const chess::Board pinned = boardFrom("4k3/8/8/8/4p3/8/3P4/K3R3 w - -");
        const chess::Board free = boardFrom("4k3/8/8/8/4p3/8/3P4/K4R2 w - -");
        QCOMPARE(book::polyglotKeyAfter(pinned, sanMove(pinned, "d4")) ^ book::polyglotKey(pinned),
                 book::polyglotKeyAfter(free, sanMove(free, "d4")) ^ book::polyglotKey(free));
    }

    void onlyLegalMovesWithWeightArePlayed()
    {
        const Scratch scratch;
        const chess::Board board = boardFrom("4k3/P7/8/8/8/8/8/4K2R w K -");
        const std::uint64_t key = book::polyglotKey(board);
        const std::uint16_t castling = 7 + 64 * 4;
        const std::uint16_t underpromotion = 56 + 64 * 48 + 4096;
        const std::uint16_t kingLeap = 36 + 64 * 4;
        const std::uint16_t kingStep = 3 + 64 * 4;
        const auto file = scratch.write("a.bin", bookBytes({{key - 1, kingStep, 9},
                                                            {key, kingLeap, 900},
                                                            {key, castling, 1},
                                                            {key, 0, 50},
                                                            {key, underpromotion, 3},
                                                            {key, kingStep, 0},
                                                            {key + 1, kingStep, 9}}));
        const auto moves = book::PolyglotBook::open(file).value().moves(board);
        const std::vector<book::BookMove> expected{
            {sanMove(board, "a8=N"), 3}, {sanMove(board, "O-O"), 1}, {sanMove(board, "Kd1"), 0}};
        QVERIFY(moves == expected);

        std::mt19937_64 random(1);
        std::map<std::string, int> picks;
        for (int i = 0; i < 400; ++i)
            ++picks[sanText(board, book::pickByWeight(moves, random).value())];
        QCOMPARE(picks.size(), 2U);
        QVERIFY(picks["a8=N"] > 260 && picks["a8=N"] < 340);
        QVERIFY(!book::pickByWeight(std::span(moves).last(1), random));
    }

    void aBadFileIsRefusedWithItsFault()
    {
        const Scratch scratch;
        const auto fault = [&](std::string_view bytes) {
            return complaint(book::PolyglotBook::open(scratch.write("b.bin", bytes)));
        };
        std::string noise(1600, '\0');
        std::ranges::generate(noise, std::mt19937(1));
        VERIFY_HAS(fault(bookBytes({{1}, {2}}).substr(0, 27)), "b.bin: the book is truncated: entry 2 has 11");
        VERIFY_HAS(fault(bookBytes({{1}, {5}, {4}})), "not sorted: entry 3");
        VERIFY_HAS(fault("[Event \"Winter\"]"), "not a Polyglot book: it is text");
        VERIFY_HAS(fault("PK\x03\x04 and so forth"), "zip");
        VERIFY_HAS(fault(noise), "not a Polyglot book");
        VERIFY_HAS(complaint(book::PolyglotBook::open(scratch / "none.bin")), "none.bin");
        QCOMPARE(fault(""), "");
    }
};

KIFOLIO_TEST(PolyglotTest)
#include "book_test.moc"
