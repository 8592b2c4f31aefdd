#include "core/book/variant_keys.h"
#include "core/formats/pgn_writer.h"
#include "core/openings/book_file.h"
#include "core/variants/definitions.h"
#include "tests/book/book_samples.h"
#include "tests/support/random_games.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

namespace kifolio::test {

namespace {

/// Moves of one weight come in no particular order.
std::map<Key, openings::Entries> sortedContentOf(const openings::Book& book)
{
    auto content = contentOf(book);
    for (auto& position : content)
        std::ranges::sort(position.second, {}, &openings::BookEntry::code);
    return content;
}

} // namespace

class VariantBooksTest : public QObject {
    Q_OBJECT

private slots:
    void keysAreXBoards()
    {
        const std::map<std::string, std::uint64_t> starts{
            {"capablanca", 0xe08f65cf78d1cfba}, {"makruk", 0x3be7e4670f933e14},  {"asean", 0x1d19df1668a0f3e9},
            {"shatranj", 0xaeaec204312dbf49},   {"xiangqi", 0xf0aba4ffa5f274f5}, {"shogi", 0x0642c96d5db1e271},
            {"seirawan", 0xa6e4d092c783aadc},   {"lion", 0x9a305916591eac64}};
        for (const auto& [name, key] : starts)
            QVERIFY2(book::variantKey(**findRules(name)->startPosition()) == key, name.c_str());
        QCOMPARE(book::variantKey(*positionAfter(*findRules("crazyhouse"), "", "e4 d5 exd5 Qxd5")), 0x8bf0e68ddaf07176);
    }

    void movesHaveXBoardsCodes()
    {
        const auto codeOf = [](const char* variant, const char* moves, const char* move) {
            const auto position = positionAfter(*findRules(variant), "", moves);
            return book::variantCodes(*position, position->parseMove(move).value()).at(0);
        };
        QCOMPARE(codeOf("shogi", "c4 g6", "Bxh8+"), 70 + 81 * 10 + 81 * 81 * 8);
        QCOMPARE(codeOf("crazyhouse", "e4 d5 exd5 Qxd5", "P@e4"), 28 + 64 * 16 + 4096 * 9);
        QCOMPARE(codeOf("lion", "Lc3 c5 a3 c4", "Lxc4-d5"), 8 * 1 + 64 * 18 + 4096 * 10);
    }

    void everyGameMakesABookThatSurvivesItsFiles()
    {
        const Scratch scratch;
        std::mt19937 random(8);
        for (const VariantEntry& entry : definedVariants()) {
            const Rules& rules = *findRules(entry.name);
            std::string text;
            // The format has no code for gating, a pass, or a Lion's two legs in Elven.
            while (std::ranges::count(text, '*') < 3) {
                const std::string game = pgnText(
                    randomGame(random, rules, "",
                               entry.name.starts_with("seirawan")                                                  ? 1
                               : entry.name == "elven" || entry.name == "amazons" || rules.board().size.files > 12 ? 4
                                                                                                                   : 24,
                               2));
                text += game.find("--") == std::string::npos && game.find("/H") == std::string::npos &&
                                game.find("/E") == std::string::npos
                            ? game
                            : "";
            }
            const openings::Book made = builtFrom(text);
            QVERIFY2(!made.moves(*openings::startOf(rules)).empty(), entry.name.c_str());
            for (const std::string ending : {".pgn", ".bin"}) {
                const auto file = scratch / (entry.name + ending);
                const Result<> saved = saveBook(made, file, IfExists::Refuse);
                QVERIFY2(saved.has_value() == (ending == ".pgn" || book::hasVariantKeys(rules)),
                         (saved ? file.string() : entry.name + ": " + saved.error().message).c_str());
                if (saved)
                    QVERIFY2(sortedContentOf(openings::openBook(file).value().book) == sortedContentOf(made),
                             file.c_str());
            }
        }
    }

    void aWinnersMovesAloneSurviveAPolyglotFile()
    {
        const Scratch scratch;
        for (const std::string result : {"1-0", "0-1"}) {
            const openings::Book made = builtFrom("[Variant \"shogi\"]\n\n1. c4 g6 2. h4 h6 3. h5 c6 " + result);
            QCOMPARE(openings::sizeOf(made).moves, 3U);
            QVERIFY(saveBook(made, scratch / "a.bin", IfExists::Replace).has_value());
            QVERIFY(sortedContentOf(openings::openBook(scratch / "a.bin").value().book) == sortedContentOf(made));
        }
    }

    void aMoveWithoutACodeIsNotDropped()
    {
        const Scratch scratch;
        const auto saved =
            saveBook(builtFrom("[Variant \"seirawan\"]\n\n1. Nc3/H *"), scratch / "a.bin", IfExists::Refuse);
        QCOMPARE(saved.error().message, "a Polyglot book has no code for Nc3/H; save it as .pgn");
        QVERIFY(!exists(scratch / "a.bin"));
    }
};

KIFOLIO_TEST(VariantBooksTest)

} // namespace kifolio::test

#include "variant_books_test.moc"
