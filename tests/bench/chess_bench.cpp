// Times the store on a library, in the steps that tests/bench/run compares with Scid's.
// Usage: chess-bench LIBRARY POSITIONS PLAYER [NAME FEN]...
// Writes random positions from the games to POSITIONS, and prints "name<TAB>seconds<TAB>games" for each step.

#include "core/query/fields.h"
#include "core/query/parser.h"
#include "core/query/position_terms.h"
#include "core/variants/registry.h"
#include "db/export.h"
#include "db/search.h"

#include <chrono>
#include <fstream>
#include <random>

namespace {

using namespace kifolio;

constexpr int randomPositions = 300;

template <typename Step>
void measure(const std::string& name, int runs, Step step)
{
    std::vector<double> seconds;
    std::size_t games = 0;
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        games = step();
        seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(seconds);
    fmt::print("{}\t{:.6f}\t{}\n", name, seconds[seconds.size() / 2], games);
}

void measureQuery(const db::Library& library, const std::string& name, int runs, const std::string& query)
{
    measure(name, runs, [&] { return db::search(library, parseQuery(query).value()).value().games.size(); });
}

void measureRandomPositions(const db::Library& library, const char* listFile)
{
    const std::vector<db::GameId> games = library.catalog().value()->games().ids();
    std::mt19937 random(1);
    std::vector<std::string> fens;
    while (fens.size() < randomPositions) {
        const Game game = unpack(db::readGame(library, games[random() % games.size()]).value().game).value();
        const std::vector<NodeId> line = game.tree.mainLine();
        if (game.info.rules == &defaultRules())
            fens.push_back(defaultRules().setupText(positionAt(game, line[random() % line.size()])->setup()));
    }
    // Each is searched once, on a connection that has not read its game, so that no run warms the next.
    const auto fresh = db::Library::open(library.file()).value();
    fresh->catalog().value();
    std::ofstream list(listFile);
    for (const std::string& fen : fens) {
        list << fen << '\n';
        measureQuery(*fresh, "random", 1, "fen:" + quotedValue(fen));
    }
}

void measureAll(std::span<char*> arguments)
{
    std::shared_ptr<db::Library> library;
    measure("open", 1, [&] {
        library = db::Library::open(arguments[1]).value();
        return library->catalog().value()->gameCount();
    });
    measureRandomPositions(*library, arguments[2]);
    measureQuery(*library, "header.player", 9, "player=" + quotedValue(arguments[3]));
    measureQuery(*library, "header.elo_result", 9, "whiteelo:2500..4000 result:1-0");
    measureQuery(*library, "material.KRPKR", 3, "material:KRPvKR");
    for (std::size_t i = 4; i + 1 < arguments.size(); i += 2) {
        const auto position = std::move(defaultRules().startPosition(arguments[i + 1]).value());
        measureQuery(*library, fmt::format("position.{}", arguments[i]), 5, "fen:" + quotedValue(arguments[i + 1]));
        measure(fmt::format("tree.{}", arguments[i]), 5,
                [&] { return db::explore(*library, *position).value().total.games(); });
    }
}

} // namespace

int main(int argc, char** argv)
{
    try {
        if (argc < 4)
            throw std::invalid_argument("usage: chess-bench LIBRARY POSITIONS PLAYER [NAME FEN]...");
        measureAll({argv, static_cast<std::size_t>(argc)});
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "chess-bench: %s\n", error.what());
        return 1;
    }
}
