// Gives the built-in engine each position of an EPD test suite, on one thread and with an empty table.
// Usage: epd-bench FILE [MILLISECONDS [EVERY]]
// Prints the positions that it fails, then the totals. With EVERY it takes only one position in so many.

#include "core/ai/engine.h"
#include "core/base/ascii.h"
#include "core/chess/fen.h"
#include "core/chess/san.h"

#include <fmt/format.h>

#include <fstream>

namespace {

using namespace kifolio;
using Clock = std::chrono::steady_clock;

struct Problem {
    chess::Board board;
    std::vector<chess::ChessMove> best;
    std::vector<chess::ChessMove> avoided;

    [[nodiscard]] bool isSolvedBy(chess::ChessMove move) const
    {
        return (best.empty() || std::ranges::count(best, move) > 0) && std::ranges::count(avoided, move) == 0;
    }
};

Result<Problem> readProblem(std::string_view line)
{
    const std::vector<std::string_view> fields = words(line);
    if (fields.size() < 6)
        return failure("expected a position and a bm or am operation");
    const std::size_t positionSize = fields[4].data() - line.data();
    const auto position = chess::parseFen(line.substr(0, positionSize), chess::Castling::Orthodox);
    if (!position)
        return passOn(position);
    Problem problem{chess::Board(position->setup)};
    for (const std::string_view operation : split(line.substr(positionSize), ';')) {
        const std::vector<std::string_view> parts = words(operation);
        if (parts.empty() || (parts[0] != "bm" && parts[0] != "am"))
            continue;
        for (const std::string_view text : std::span(parts).subspan(1)) {
            const auto move = chess::parseSan(problem.board, text);
            if (!move)
                return tl::unexpected(describe(move.error(), text));
            (parts[0] == "bm" ? problem.best : problem.avoided).push_back(*move);
        }
    }
    if (problem.best.empty() && problem.avoided.empty())
        return failure("there is no bm or am operation");
    return problem;
}

int runSuite(const char* name, std::chrono::milliseconds time, int every)
{
    std::ifstream file(name);
    ai::Engine engine;
    int number = 0;
    int tried = 0;
    int solved = 0;
    std::uint64_t nodes = 0;
    const Clock::time_point began = Clock::now();
    for (std::string line; std::getline(file, line);) {
        if (number++ % every != 0 || trimmed(line).empty())
            continue;
        const Result<Problem> problem = readProblem(line);
        if (!problem) {
            fmt::print(stderr, "{}:{}: {}\n", name, number, problem.error().message);
            return 1;
        }
        engine.newGame();
        ai::Report last;
        const Clock::time_point deadline = Clock::now() + time;
        const auto move = engine.search({.start = problem->board,
                                         .shouldStop = [&] { return Clock::now() >= deadline; },
                                         .onReport = [&](const ai::Report& report) { last = report; }});
        ++tried;
        nodes += last.nodes;
        if (move && problem->isSolvedBy(*move))
            ++solved;
        else
            fmt::print("line {}: played {} at depth {}\n", number, move ? sanText(problem->board, *move) : "nothing",
                       last.depth);
    }
    if (tried == 0) {
        fmt::print(stderr, "{}: no positions could be read\n", name);
        return 1;
    }
    const double seconds = std::chrono::duration<double>(Clock::now() - began).count();
    const double busy = static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
    fmt::print("solved {} of {} at {} ms; {:.0f} nodes a second; {:.0f}% of one core\n", solved, tried, time.count(),
               static_cast<double>(nodes) / seconds, 100 * busy / seconds);
    return 0;
}

} // namespace

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    const std::optional<int> time = argc > 2 ? toNumber(argv[2]) : 1000;
    const std::optional<int> every = argc > 3 ? toNumber(argv[3]) : 1;
    if (argc < 2 || argc > 4 || time < 1 || every < 1) {
        std::fputs("Usage: epd-bench FILE [MILLISECONDS [EVERY]]\n", stderr);
        return 2;
    }
    return runSuite(argv[1], std::chrono::milliseconds(*time), *every);
}
