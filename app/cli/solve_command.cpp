#include "app/cli/solve_command.h"

#include "app/cli/console.h"
#include "core/base/ascii.h"
#include "core/study/drills/card.h"
#include "core/study/problems/attempt.h"
#include "db/export.h"
#include "db/search.h"

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <iostream>

namespace kifolio::cli {
namespace {

using training::Attempt;
using training::Convention;
using training::Problem;

struct SolveCommand {
    std::filesystem::path file;
    std::uint32_t game = 1;
    std::string marks;
    std::optional<std::uint32_t> seed;
    bool check = false;
    bool json = false;
};

/// Gives the sink the source's games, or its first `limit`.
Result<> readProblems(const SolveCommand& command, std::optional<std::size_t> limit, const GameSink& sink)
{
    if (!db::isLibraryPath(command.file)) {
        return searchOfFiles(command.file, {}, {}).and_then([&](const FileSearch& search) {
            return findInFiles(search, {}, limit, sink);
        });
    }
    return db::Library::open(command.file).and_then([&](const auto& library) {
        return db::search(*library, {}).and_then([&](const db::Selection& all) {
            std::vector<db::GameId> games = all.games.ids();
            games.resize(std::min(games.size(), limit.value_or(games.size())));
            return db::readGames(*library, games, sink);
        });
    });
}

/// Calls visit(number from 1, where it is, problem) for each game that `wanted` accepts by its number.
Result<> forEachProblem(const SolveCommand& command, std::optional<std::size_t> limit, auto wanted, auto visit)
{
    constexpr std::size_t sampleSize = 50;

    std::optional<Convention> ofSet;
    std::uint32_t number = 0;
    return readProblems(command, limit ? std::optional(std::max(*limit, sampleSize)) : limit,
                        [&](const std::vector<FoundGame>& batch) -> Result<> {
                            if (number == 0) {
                                std::vector<Game> sample;
                                for (const FoundGame& found :
                                     std::span(batch).first(std::min(batch.size(), sampleSize)))
                                    sample.push_back(unpack(found.game).value_or(Game{}));
                                ofSet = training::conventionOfSet(sample);
                            }
                            for (const FoundGame& found : batch) {
                                if (!wanted(++number))
                                    continue;
                                visit(number, found.location, unpack(found.game).and_then([&](const Game& game) {
                                    return training::readProblem(game, training::conventionNamed(command.marks), ofSet);
                                }));
                            }
                            return {};
                        });
}

/// "ba" for B[ba].
std::string bareMove(const Position& position, const Move& move)
{
    const std::string text = position.moveText(move);
    return !text.ends_with(']') ? text : move.legs.empty() ? "pass" : text.substr(2, text.size() - 3);
}

Exit checkProblems(const SolveCommand& command)
{
    std::uint32_t problems = 0;
    std::uint32_t unsolvable = 0;
    const auto read = forEachProblem(
        command, std::nullopt, [](std::uint32_t) { return true; },
        [&](std::uint32_t number, const Location& location, const Result<Problem>& problem) {
            const bool isSolvable = problem && problem->hasSolution();
            ++problems;
            unsolvable += isSolvable ? 0 : 1;
            const std::string file = location.origin ? location.origin->name() : command.file.string();
            if (command.json) {
                const nlohmann::ordered_json line{{"number", number},
                                                  {"file", file},
                                                  {"marks", problem ? nameOf(problem->convention()) : ""},
                                                  {"solvable", isSolvable}};
                printLine(line.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
            } else if (!isSolvable) {
                printLine(printable(fmt::format("{}:{}: problem {}: {}", file, location.line, number,
                                                problem ? "no line reaches a right answer" : problem.error().message)));
            }
        });
    if (!read)
        return fail(read.error());
    warn(fmt::format("{} of {} problems have no solution", unsolvable, problems));
    return Exit::Done;
}

struct Answered {
    bool isAccepted = false;
    std::optional<std::string> reply;
    std::string note;
    std::string comment;
};

Answered answer(Attempt& attempt, std::string_view line)
{
    if (line == "undo")
        return {.isAccepted = attempt.takeBack()};
    const std::unique_ptr<Position> position = attempt.position();
    if (line == "hint")
        return {.note = attempt.hint() ? "try " + bareMove(*position, *attempt.hint()) : "no solution from here"};
    const Result<Move> move = position->parseMove(line);
    if (!move && attempt.goesOn())
        return {.note = move.error().message};

    constexpr std::array<std::string_view, 6> notes{"",
                                                    "not covered by the solution",
                                                    "only the offered moves may be played here",
                                                    "that move is left out of this problem",
                                                    "that move is illegal",
                                                    "the line has ended"};
    const Attempt::Response response = attempt.play(move.value_or(Move{}));
    Answered answered{.isAccepted = response.isAccepted(),
                      .note = std::string(notes.at(static_cast<std::size_t>(response.verdict)))};
    if (response.reply) {
        position->play(*move);
        answered.reply = bareMove(*position, *response.reply);
    }
    if (response.isAccepted() && !attempt.outsideMove())
        answered.comment = training::commentAt(attempt.problem().game().tree, attempt.node());
    return answered;
}

void printAnswer(const Answered& answered, training::Status status, bool asJson)
{
    constexpr std::array<std::string_view, 3> statuses{"open", "right", "wrong"};
    const std::string_view word = statuses.at(static_cast<std::size_t>(status));
    nlohmann::ordered_json line{{"accepted", answered.isAccepted}, {"reply", nullptr}, {"status", word}};
    std::string text = answered.reply ? fmt::format("{}, reply {}", word, *answered.reply) : std::string(word);
    if (answered.reply)
        line["reply"] = *answered.reply;
    for (const auto& [name, value] : {std::pair("note", answered.note), {"comment", answered.comment}}) {
        if (!value.empty()) {
            line[name] = value;
            text += ": " + value;
        }
    }
    printLine(asJson ? line.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) : printable(text));
    std::fflush(stdout);
}

Exit solve(const SolveCommand& command)
{
    if (command.file == "-")
        return fail({"standard input carries the moves, so the problem must be in a file"}, Exit::Usage);
    Result<Problem> problem = failure("there is no game {}", command.game);
    const auto read = forEachProblem(
        command, command.game, [&](std::uint32_t number) { return number == command.game; },
        [&](std::uint32_t, const Location&, Result<Problem> found) { problem = std::move(found); });
    if (!read)
        return fail(read.error());
    if (!problem)
        return fail({fmt::format("{}: {}", command.file.string(), problem.error().message)});

    warn(fmt::format("{} to play. Marks: {}.{}", problem->solver() == Side::Black ? "Black" : "White",
                     nameOf(problem->convention()), problem->hasSolution() ? "" : " No line reaches a right answer."));
    if (const std::string question = training::commentAt(problem->game().tree, problem->start()); !question.empty())
        warn(printable(question));
    Attempt attempt(std::move(*problem), command.seed ? *command.seed : std::random_device()());
    for (std::string line; std::getline(std::cin, line);) {
        if (!trimmed(line).empty()) {
            const Answered answered = answer(attempt, trimmed(line));
            printAnswer(answered, attempt.status(), command.json);
        }
    }
    return Exit::Done;
}

} // namespace

void addSolve(CLI::App& app, Exit& status)
{
    const auto command = std::make_shared<SolveCommand>();
    CLI::App* options =
        app.add_subcommand("solve", "Practise a problem, or check a set of them")
            ->footer("Give a move a line (an SGF point such as ba, or SAN), or undo, or hint.\n\nExamples:\n"
                     "  kifolio-cli solve corner.sgf\n"
                     "  printf 'Nf6+\\nBxf7#\\n' | kifolio-cli solve mates.pgn --game 12 --json\n"
                     "  kifolio-cli solve problems/ --check");
    options->add_option("FILE", command->file, "A file, folder or library of problems")->required();
    CLI::Option* game = options->add_option("--game", command->game, "Which problem, counted from 1")
                            ->check(CLI::Range(1U, UINT32_MAX).description(""));
    options->add_option("--marks", command->marks, "How the answers are marked; detected if left out")
        ->check(CLI::IsMember(
            std::vector<std::string>(training::conventionNames.begin(), training::conventionNames.end())));
    options->add_option("--seed", command->seed, "Makes the choice among replies repeatable");
    options->add_flag("--check", command->check, "List the problems that have no solution")->excludes(game);
    options->add_flag("--json", command->json, "Print a line of JSON for each move, or with --check each problem");
    options->callback([command, &status] { status = command->check ? checkProblems(*command) : solve(*command); });
}

} // namespace kifolio::cli
