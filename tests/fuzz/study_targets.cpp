#include "core/formats/record.h"
#include "core/openings/book_file.h"
#include "core/openings/recipe.h"
#include "core/openings/walk.h"
#include "core/query/evaluate.h"
#include "core/query/parser.h"
#include "core/variants/registry.h"
#include "tests/fuzz/targets.h"

#include <fmt/ranges.h>

namespace kifolio::fuzz {
namespace {

void readQuery(std::string_view input)
{
    static const std::vector<PackedGame> games{
        pack(readGames("[White \"Alder\"]\n[Date \"2001.02.03\"]\n\n1. e4 {Best} c5 (1... e5) 2. Nf3 1-0").front()),
        pack(readGames("(;PB[Birch]BR[9p];B[pd];W[qf](;B[nc])(;B[qe]))").front())};
    const auto query = parseQuery(input);
    if (!query) {
        require(query.error().offset + query.error().length <= input.size(), "a mistake lies in the query");
        return require(!describe(query.error(), input).empty(), "a mistake is described");
    }
    const std::vector<std::string> parts = queryParts(input);
    const auto joined = parseQuery(fmt::format("{}", fmt::join(parts, " ")));
    for (const PackedGame& game : games)
        require(joined && matches(*joined, game) == matches(*query, game), "the parts mean what the whole does");
}

/// A recipe, a game tree or a Polyglot file, by its first byte.
void readBook(std::string_view input)
{
    using namespace openings;
    if (input.starts_with('{')) {
        const std::filesystem::path book = scratchFile("book.bin", {});
        scratchFile(recipePath(book).filename().string(), input);
        std::ignore = readRecipe(book);
        return;
    }
    const char* name = input.starts_with("(;") ? "book.sgf" : input.starts_with("1.") ? "book.pgn" : "book.bin";
    const Result<BookFile> file = openBook(scratchFile(name, input));
    if (!file)
        return;
    const Book& book = file->book;
    std::uint64_t visited = 0;
    const auto visit = [&](const Walk::Visit& at) {
        const std::vector<BookMove> moves = book.moves(at.place);
        visited += moves.empty() ? 0 : 1;
        for (const BookMove& move : moves)
            require(!move.move || at.place.position()->isLegal(*move.move), "a book offers only legal moves");
    };
    require(Walk(book).run(startOf(book.rules()), {}, visit).has_value(), "a book can be walked");
    require(visited <= sizeOf(book).positions, "a walk visits each position once");
}

std::string polyglotSeed()
{
    using namespace openings;
    const Book book = openBook(scratchFile("seed.pgn", "1. e4 (1. d4 d5) e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O *"))->book;
    std::string bytes;
    for (Book::Reader reader(book); !reader.atEnd(); reader.advance())
        appendPolyglot(bytes, reader.key(), reader.entries());
    return bytes;
}

const std::vector<std::string> querySeeds{
    "alder (elo:2600.. or not result:draw) date:1990..2001-03 eco:B20..B99 -is:damaged plies:..40",
    R"(moves:"e4 c5" in:variations colours:any tag:"Event=Cup" comment:best variant:chess pieces:..7)",
    R"(fen:"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b" or material:KRPvKR or pawns:8/pp6/8/8/3P4/8/8/8)",
    R"(has:"Nf3 ke8" winner:alder white:"=Alder" is:annotated is:duplicate)",
    R"(corner:"..../.X../..O." size:19 rank:5p.. or side:"X.O/*xo" or pattern:".X/O.")",
};

constexpr const char* recipeSeed =
    R"({"version":1,"rules":"chess","sources":[{"path":"a.pgn","query":"elo:2600.."}],"options":{"maxPly":20,)"
    R"("side":"white","minGames":3,"minShare":0.1,"minScore":0.4,"weighting":"polyglot","variations":false},)"
    R"("edits":[{"moves":"e4 c5","weight":5},{"merge":"b.bin","preferFirst":true},)"
    R"({"prune":{"minWeight":1,"minShare":0.1,"maxPly":null}}]})";

} // namespace

std::vector<Target> studyTargets()
{
    return {{"query", readQuery, querySeeds},
            {"book",
             readBook,
             {polyglotSeed(), recipeSeed, "1. e4 {[%weight 3]} (1. d4?) e5 *", "(;SZ[9];B[cc](;W[gg])(;W[ee];B[]))"}}};
}

} // namespace kifolio::fuzz
