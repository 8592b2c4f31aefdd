// Kifolio's side of the searches in tests/bench/run.
//   chess-bench LIBRARY --sample COUNT   prints random positions from the games, each with its game's White
//   chess-bench LIBRARY STEPS            times a step a line: "RUNS search QUERY" or "RUNS explore FEN [QUERY]"
// A step prints the median of the seconds and what it found. Tabs stand between all fields.

#include "core/base/ascii.h"
#include "core/base/heap.h"
#include "core/query/parser.h"
#include "core/variants/registry.h"
#include "db/export.h"
#include "db/search.h"

#include <chrono>
#include <fstream>
#include <random>

namespace {

using namespace kifolio;

void printSample(const db::Library& library, int count)
{
    const std::vector<db::GameId> games = db::search(library, parseQuery("variant:chess").value()).value().games.ids();
    if (games.empty())
        throw std::invalid_argument("the library has no game of chess");
    std::mt19937 random(1);
    for (; count > 0; --count) {
        const Game game = unpack(db::readGame(library, games[random() % games.size()]).value().game).value();
        const std::vector<NodeId> line = game.tree.mainLine();
        const auto position = positionAt(game, line[random() % line.size()]);
        fmt::print("{}\t{}\n", position ? defaultRules().setupText(position->setup()) : "",
                   game.info.header(Header::White));
    }
}

template <typename Step, typename Describe>
void measure(int runs, Step step, Describe describe)
{
    std::vector<double> seconds;
    std::string found;
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        const auto outcome = step();
        seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        found = describe(outcome);
    }
    std::ranges::sort(seconds);
    fmt::print("{:.7f}\t{}\n", seconds.at(seconds.size() / 2), found);
}

std::string tallyText(const MoveTally& tally)
{
    std::string text = std::to_string(tally.total.games());
    for (const MoveTally::Row& row : tally.rows)
        text += fmt::format(" {}={}", row.text, row.games.games());
    return text;
}

void measureStep(const db::Library& library, const std::vector<std::string_view>& fields)
{
    const int runs = toNumber(fields.at(0)).value();
    const auto gamesOf = [&](std::string_view query) {
        return db::search(library, parseQuery(query).value()).value().games;
    };
    if (fields.at(1) == "search") {
        measure(
            runs, [&] { return gamesOf(fields.at(2)).size(); },
            [](std::size_t games) { return std::to_string(games); });
        return;
    }
    const auto position = std::move(defaultRules().startPosition(fields.at(2)).value());
    const auto within = fields.size() > 3 ? std::optional(gamesOf(fields[3])) : std::nullopt;
    measure(
        runs, [&] { return db::explore(library, *position, within ? &*within : nullptr).value(); }, tallyText);
}

void runBench(std::span<char*> arguments)
{
    if (arguments.size() != 3 && arguments.size() != 4)
        throw std::invalid_argument("usage: chess-bench LIBRARY (STEPS | --sample COUNT)");
    const auto library = db::Library::open(arguments[1]).value();
    library->catalog().value();
    if (arguments.size() == 4)
        return printSample(*library, toNumber(arguments[3]).value());
    std::ifstream steps(arguments[2]);
    for (std::string line; std::getline(steps, line);)
        measureStep(*library, split(line, '\t'));
}

} // namespace

int main(int argc, char** argv)
{
    keepFreedMemory();
    try {
        runBench({argv, static_cast<std::size_t>(argc)});
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "chess-bench: %s\n", error.what());
        return 1;
    }
}
