// Times pattern searches in a library of Go games, through the index and by replay. See docs/go-search.md.

#include "core/base/ascii.h"
#include "core/query/evaluate.h"
#include "core/query/parser.h"
#include "core/rules/plain_shape_search.h"
#include "db/export.h"
#include "db/search.h"

#include <chrono>
#include <stdexcept>

namespace kifolio {
namespace {

constexpr std::pair<std::string_view, std::string_view> goBenchQueries[] = {
    {"corner, 3-3 invasion", "corner:......./......./..O..../...X.../......./......./......."},
    {"corner, high approach", "corner:......../......../...X..../......../...O..../......../......../........"},
    {"corner, wildcards", "corner:****/*.X./*XO./*.X."},
    {"whole board, 4 moves", "moves:\"Q16 D4 Q3 D16\""},
    {"whole board, 10 moves", "moves:\"Q16 D4 Q4 D16 C3 D3 C4 C5 B5 C6\""},
    {"side, extension", "side:....../....../X..X../....../......"},
    {"anywhere, ponnuki", "pattern:.X./X.X/.X."},
    {"anywhere, no symmetry", "pattern:.XO./.OX./..X./...."},
};

/// The least wall-clock time of some runs, in milliseconds.
template <typename Work>
double leastMilliseconds(int runs, Work work)
{
    double least = std::numeric_limits<double>::max();
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        least = std::min(least,
                         std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    return least;
}

std::vector<PackedGame> allGamesOf(const db::Library& library)
{
    std::vector<PackedGame> games;
    const auto keep = [&](std::vector<FoundGame> batch) {
        for (FoundGame& found : batch)
            games.push_back(std::move(found.game));
        return Result<>{};
    };
    if (const Result<> read = db::readGames(library, library.catalog().value()->games().ids(), keep); !read)
        throw std::runtime_error(read.error().message);
    return games;
}

/// Prints a row of the table, and says whether the three ways agreed.
bool measureShape(const db::Library& library, std::span<const PackedGame> games, std::size_t plainStride,
                  std::string_view name, const Query& query)
{
    const std::shared_ptr<const PositionSearch> search = shapeSearchIn(query);
    std::size_t found = 0;
    const double indexed = leastMilliseconds(5, [&] { found = db::search(library, query).value().games.size(); });
    const double explored = leastMilliseconds(3, [&] { db::explore(library, *search).value(); });

    std::vector<std::optional<Hit>> hits(games.size());
    const double replayed = leastMilliseconds(1, [&] {
        for (std::size_t i = 0; i < games.size(); ++i)
            hits[i] = search->find(games[i].info.rules, games[i].line());
    });
    bool agree = found + std::ranges::count(hits, std::optional<Hit>{}) == games.size();
    const double plain = leastMilliseconds(1, [&] {
        for (std::size_t i = 0; i < games.size(); i += plainStride) {
            if (const Rules* rules = games[i].info.rules; rules && rules->hasShapes())
                agree &= plainShapeSearch(*rules, *search->shape())->find(games[i].line()) == hits[i];
        }
    });
    const double plainForAll = plain * static_cast<double>(plainStride);
    fmt::print("{:<24}{:>8}{:>10.0f}{:>10.0f}{:>10.0f}{:>10.0f}{:>9.0f}x{}\n", name, found, indexed, explored, replayed,
               plainForAll, plainForAll / indexed, agree ? "" : "  THE ANSWERS DIFFER");
    return agree;
}

int runGoBench(std::span<char*> arguments)
{
    const auto stride = arguments.size() == 3 ? toNumber<std::size_t>(arguments[2]) : 1;
    if (arguments.size() < 2 || arguments.size() > 3 || stride.value_or(0) == 0) {
        fmt::print(stderr,
                   "usage: go-bench LIBRARY [N]\nWith N, plain replay takes every Nth game and is scaled up.\n");
        return 2;
    }
    const auto library = db::Library::open(arguments[1]);
    if (!library) {
        fmt::print(stderr, "{}\n", library.error().message);
        return 1;
    }
    const std::vector<PackedGame> games = allGamesOf(**library);
    fmt::print("{} games; milliseconds\n", games.size());
    fmt::print("{:<24}{:>8}{:>10}{:>10}{:>10}{:>10}{:>10}\n", "Search", "Games", "Indexed", "Explore", "Unindexed",
               "Plain", "Gain");
    bool agree = true;
    for (const auto& [name, text] : goBenchQueries)
        agree &= measureShape(**library, games, *stride, name, parseQuery(text).value());
    return agree ? 0 : 1;
}

} // namespace
} // namespace kifolio

int main(int argc, char** argv)
{
    try {
        return kifolio::runGoBench({argv, static_cast<std::size_t>(argc)});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "go-bench: %s\n", error.what());
        return 1;
    }
}
