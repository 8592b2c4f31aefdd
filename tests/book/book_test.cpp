#include "core/openings/book_file.h"
#include "db/book_build.h"
#include "tests/book/book_samples.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

namespace kifolio::test {

using namespace openings;

class BookTest : public QObject {
    Q_OBJECT

    static Book transposing() { return builtFrom(pgnOf({"d4 d5 Nf3 Nf6 c4 e6 *", "Nf3 d5 d4 *", "d4 f5 g3 *"})); }

    static std::uint64_t behind(const Book& book, std::string_view moves)
    {
        Way way = wayOf(moves);
        const Move move = way.moves.back();
        way.moves.pop_back();
        const PlacePtr place = placeAfter(book.rules(), way);
        return positionsBehind(book, place, *place->codeOf(move)).value();
    }

private slots:
    void transpositionsKeepPositionsReachable()
    {
        const Book book = transposing();
        QCOMPARE(behind(book, "d4"), 3);
        QCOMPARE(behind(book, "d4 d5 Nf3"), 0);
        QCOMPARE(behind(book, "d4 d5 Nf3 Nf6"), 2);
        QCOMPARE(behind(*edited(book, MoveEdit{wayOf("Nf3")}), "d4"), 6);
        QCOMPARE(behind(builtFrom(pgnOf({"e4 e5 Nf3 Nc6 Bb5 *"}), {.side = Side::White, .leastGames = 1}), "e4"), 2);
    }

    void editsKeepLearnValuesRemarksAndIllegalEntries()
    {
        const Scratch scratch;
        const PlacePtr start = startOf(defaultRules());
        std::string bytes;
        appendPolyglot(bytes, 0, Entries{{MoveCode{0x4050}, 0x4740, 0x0A312E30}});
        appendPolyglot(bytes, start->key(),
                       Entries{{MoveCode{36 + 64 * 12}, 900}, {*start->codeOf(wayOf("e4").moves[0]), 5, 77}});
        const auto file = scratch.write("odd.bin", bytes);
        const Book book = openBook(file)->book;
        QCOMPARE(probed(book), "e4:5 e2e5:900!");
        std::mt19937_64 random(1);
        QVERIFY(book.pick(*start, random) == wayOf("e4").moves[0]);

        QVERIFY(saveBook(*edited(book, MoveEdit{wayOf("e4"), 0}), file, IfExists::Replace));
        const Book saved = openBook(file)->book;
        QCOMPARE(saved.moves(*start).at(0).entry.learn, 77);
        QVERIFY(!saved.pick(*start, random));
        QCOMPARE(scratch.read("odd.bin").substr(0, 32), bytes.substr(0, 32));
        QCOMPARE(probed(book), "e4:5 e2e5:900!");
        QCOMPARE(probed(*pruned(book, {})), "e4:5");
    }

    void aBookComesBackFromItsTree()
    {
        const Scratch scratch;
        Book learned = transposing();
        const Key start = startOf(defaultRules())->key();
        learned.set(start, {{learned.entries(start)[0].code, 9, 4'000'000'000}, learned.entries(start)[1]});
        const Book ofBlack = builtFrom(pgnOf({"e4 c5 Nf3 d6 *", "d4 Nf6 *"}), {.side = Side::Black, .leastGames = 1});
        const Book ofGo = builtFrom("(;SZ[9];B[cc];W[gg];B[cg];W[])(;SZ[9];B[gg];W[gc])");
        for (const Book& book : {learned, ofBlack, ofGo}) {
            const auto file = scratch / (book.rules().hasShapes() ? "tree.sgf" : "tree.pgn");
            QVERIFY(saveBook(book, file, IfExists::Replace));
            const BookFile read = openBook(file).value();
            QVERIFY(read.isRewritable);
            QVERIFY(sizeOf(book).moves >= 3 && contentOf(read.book) == contentOf(book));
        }
        QVERIFY(!saveBook(ofGo, scratch / "go.bin", IfExists::Replace));
        QVERIFY(!openBook(scratch.write("own.pgn", pgnOf({"{[%book 1]} 1. e4 {My idea} *"})))->isRewritable);
        QVERIFY(!openBook(scratch.write("later.pgn", pgnOf({"{[%book 2]} 1. e4 *"}))));
    }

    void aTreeGetsTheWayToANewMove()
    {
        const Rules& go = *findRules("go:9");
        const Book book = *edited(Book(go), MoveEdit{wayOf("G7 C3", go), 1});
        QCOMPARE(probed(book), "G7:0");
        QCOMPARE(probed(book, "C7"), "G3:1");
    }

    void booksMergeCompareAndPrune()
    {
        const Book first = treeBook("1. e4 {[%weight 60000]} (1. d4 {[%weight 1]} d5) e5 *");
        const Book second = treeBook("1. e4 {[%weight 60000]} (1. c4 e5) e5 (1... c5) 2. Nf3 *");
        QCOMPARE(probed(*merged(first, second, MergeRule::AddWeights)), "e4:65535 d4:1 c4:1");
        const Book preferred = *merged(first, second, MergeRule::PreferFirst);
        QCOMPARE(probed(preferred, "e4"), "e5:1");
        QCOMPARE(probed(preferred, "e4 e5"), "Nf3:1");
        QVERIFY(!merged(first, Book(*findRules("go")), MergeRule::AddWeights));

        const Comparison found = *compared(first, second, 10);
        QCOMPARE((std::array{found.same, found.reweighted, found.onlyFirst, found.onlySecond}),
                 (std::array<std::uint64_t, 4>{2, 0, 2, 4}));
        std::string lines;
        for (const Comparison::Difference& difference : found.differences)
            lines += wayText(first.rules(), difference.way) + (difference.first ? "<" : ">");
        QCOMPARE(lines, "1.d4<1.c4>1.e4 c5>1.e4 e5 2.Nf3>");

        QCOMPARE(sizeOf(*pruned(first, {.leastWeight = 2})), (BookSize{1, 1}));
        QCOMPARE(sizeOf(*pruned(first, {.leastShare = 1})), (BookSize{2, 2}));
        QCOMPARE(sizeOf(*pruned(first, {.plies = 1})), (BookSize{1, 2}));
    }

    void rebuildingKeepsManualEdits()
    {
        const Scratch scratch;
        const auto games = scratch.write("a/games.pgn", pgnOf({"e4 e5 *", "d4 d5 *"}));
        const std::string shuffled = "1r2k3/8/8/8/8/8/8/1RK4R w HB - 0 1";
        Recipe recipe{&defaultRules(),
                      {{games, "not event:blitz"}},
                      {20, Side::White, 1, 0.5, 10, Weighting::Frequency, true},
                      {MoveEdit{wayOf("e4"), 50}, MoveEdit{wayOf("d4")},
                       MergeEdit{scratch.write("a/more.pgn", "1. g3 *")}, PruneOptions{1, 0, 30},
                       MoveEdit{wayOf("O-O", *findRules("chess960"), shuffled), 1}}};
        QVERIFY(saveWithRecipe(db::buildBook(recipe)->book, recipe, scratch / "a/own.bin", IfExists::Refuse));
        QVERIFY(readRecipe(scratch / "a/own.bin").value() == recipe);

        std::filesystem::rename(scratch / "a", scratch / "b");
        scratch.write("b/games.pgn", pgnOf({"d4 *", "c4 *", "c4 *"}), std::ios::app);
        QCOMPARE(probed(db::buildBook(**readRecipe(scratch / "b/own.bin"))->book), "e4:50 c4:2 g3:1");
    }

    void aBadRecipeIsNamed()
    {
        const Scratch scratch;
        const std::string head = R"({"version": 1, "rules": "chess", "sources": [{"path": "x"}], )";
        const std::pair<std::string, const char*> cases[] = {
            {"{\n\n,", "line 3"},
            {R"({"version": 2})", "version 2"},
            {head + R"("options": {"side": "red"}})", "no side \"red\""},
            {head + R"("edits": [{"moves": "e5", "weight": 1}]})", "e5"},
            {head + R"("edits": [{"moves": "e4", "weight": 70000}]})", "65535"}};
        for (const auto& [text, fault] : cases) {
            scratch.write("x.bin.recipe", text);
            const auto recipe = readRecipe(scratch / "x.bin");
            QVERIFY2(!recipe && recipe.error().message.find(fault) != std::string::npos, fault);
        }
    }
};

KIFOLIO_TEST(BookTest)

} // namespace kifolio::test

#include "book_test.moc"
