#include "app/cli/add_command.h"
#include "app/cli/book_commands.h"
#include "app/cli/console.h"
#include "app/cli/match_command.h"
#include "app/cli/plain_help.h"
#include "app/cli/play_command.h"
#include "app/cli/reading_options.h"
#include "app/cli/solve_command.h"
#include "app/version.h"
#include "core/base/heap.h"
#include "core/query/fields.h"
#include "core/variants/registry.h"

namespace kifolio::cli {
namespace {

constexpr const char* variantHelp = "The game, such as chess960, shogi, go, or go:9 for another board";
constexpr const char* sourceHelp = "A library, a game file (plain, compressed or an archive), a folder, or -";

template <typename Command>
void addOverwriteOptions(CLI::App& options, Command& command)
{
    CLI::Option* append = options.add_flag("--append", command.append, "Add to the output if it exists");
    options.add_flag("--force", command.force, "Replace the output if it exists")->excludes(append);
}

void addPositionOptions(CLI::App& options, PositionOptions& position)
{
    options.add_option("--fen", position.fen, "The position; the usual start if left out");
    options.add_option("--moves", position.moves, "Moves that lead to the position");
    options.add_option("--variant", position.variant, variantHelp);
}

void addImport(CLI::App& app, Exit& status)
{
    auto [options, command] = addCommand<ImportCommand>(app, status, "import", "Create or extend a library",
                                                        "  kifolio-cli import mine.kifolio club.pgn archives/\n"
                                                        "  kifolio-cli import mine.kifolio week.zip --skip-duplicates");
    options->add_option("LIBRARY", command.library, "The .kifolio file")->required();
    options->add_option("INPUT", command.inputs, sourceHelp)->required();
    options->add_flag("--skip-duplicates", command.skipDuplicates, "Leave out new games that are copies of others");
    options->add_flag("--json", command.json, "Print the counts as JSON");
    addReadingOptions(*options, command.reading);
}

void addFind(CLI::App& app, Exit& status)
{
    std::string examples =
        "  kifolio-cli find games.pgn 'player:tal date:1960..1961' --count\n"
        "  kifolio-cli find mine.kifolio 'moves:\"e4 c5\" elo:2600..' --sort date:desc -o sicilian.pgn\n"
        "  kifolio-cli find games.pgn -o part.pgn --split-by year\n\n"
        "Terms side by side must all hold; or, not and brackets combine them:\n";
    for (const QueryField& field : queryFields())
        examples += fmt::format("  {:<38} {}\n", field.example, field.meaning);
    auto [options, command] =
        addCommand<FindCommand>(app, status, "find", "List, count or save the games that match", examples);
    options->add_option("SOURCE", command.source, sourceHelp)->required();
    options->add_option("QUERY", command.query, "What to look for; everything if left out");
    options->add_flag("--count", command.count, "Print only the number of matches");
    options->add_flag("--json", command.json, "Print each game as a line of JSON");
    options->add_option("--sort", command.sort, "One of " + sortFieldNames() + "; add :desc to reverse");
    options->add_option("--limit", command.limit, "Stop after this many games")
        ->check(CLI::Range(0U, UINT32_MAX).description(""));
    CLI::Option* output =
        options->add_option("-o,--output", command.output, "Write the games to this file or library, or -");
    options
        ->add_option("--split-by", command.splitBy,
                     "A file for each value of a tag, year, N games, or a size such as 10MB")
        ->needs(output);
    addOverwriteOptions(*options, command);
    addReadingOptions(*options, command.reading);
}

void addExplore(CLI::App& app, Exit& status)
{
    auto [options, command] = addCommand<ExploreCommand>(
        app, status, "explore", "Show the moves played from a position",
        "  kifolio-cli explore mine.kifolio --moves 'e4 c5'\n"
        "  kifolio-cli explore games.pgn --where 'white:carlsen' --json\n"
        "  kifolio-cli explore go.kifolio --pattern 'corner:....../....../..O.../...X../....../......'");
    options->add_option("SOURCE", command.source, sourceHelp)->required();
    addPositionOptions(*options, command.position);
    options->add_option("--pattern", command.pattern, "A corner:, side: or pattern: term, instead of a position")
        ->excludes("--fen", "--moves", "--variant");
    options->add_option("--where", command.where, "Count only the games that match this query");
    options->add_flag("--json", command.json, "Print JSON");
    addReadingOptions(*options, command.reading);
}

void addJoseki(CLI::App& app, Exit& status)
{
    auto [options, command] = addCommand<JosekiCommand>(
        app, status, "joseki", "Save what was played in a Go pattern as a tree",
        "  kifolio-cli joseki go.kifolio 'corner:....../....../..O.../...X../....../......' -o 3-3.sgf\n"
        "  kifolio-cli joseki games/ 'moves:\"Q16 D4\" date:2017..' --depth 20 --min-games 50 -o openings.sgf");
    options->add_option("SOURCE", command.source, sourceHelp)->required();
    options->add_option("QUERY", command.query, "A pattern or a position, with any other terms")->required();
    options->add_option("-o,--output", command.output, "The file to write")->required();
    options->add_option("--depth", command.depth, "Moves after the pattern")
        ->check(CLI::Range(1, 400))
        ->capture_default_str();
    options->add_option("--min-games", command.leastGames, "Leave out moves that fewer games played")
        ->capture_default_str();
    options->add_flag("--force", command.force, "Replace the output if it exists");
    addReadingOptions(*options, command.reading);
}

void addConvert(CLI::App& app, Exit& status)
{
    auto [options, command] =
        addCommand<FindCommand>(app, status, "convert", "Read games and write them in standard form",
                                "  kifolio-cli convert old.pgn clean.pgn\n"
                                "  kifolio-cli convert mine.kifolio everything.pgn.zst");
    command.standardForm = true;
    options->add_option("IN", command.source, sourceHelp)->required();
    options->add_option("OUT", command.output, "Its ending gives the format; - is PGN or SGF on standard output")
        ->required();
    addOverwriteOptions(*options, command);
    addReadingOptions(*options, command.reading);
}

void addAnalyze(CLI::App& app, Exit& status)
{
    auto [options, command] = addCommand<AnalyzeCommand>(
        app, status, "analyze", "Add an engine's evaluations, marks and better lines to games",
        "  kifolio-cli analyze club.pgn player:birch -o notes.pgn --engine stockfish --depth 16\n"
        "  kifolio-cli analyze club.pgn player:birch -o notes.pgn --engine stockfish --depth 16 --resume\n"
        "  kifolio-cli analyze game.sgf -o notes.sgf --engine gnugo --json");
    FindCommand& games = command.games;
    options->add_option("SOURCE", games.source, sourceHelp)->required();
    options->add_option("QUERY", games.query, "Which games; all if left out");
    options->add_option("-o,--output", games.output, "The game file to write, or -")->required();
    options->add_option("--engine", command.engine,
                        "builtin, an engine's name, a plugin's file, or a command in quotes; if left out, the first "
                        "that plays the game");
    CLI::Option* depth = options->add_option("--depth", command.depth, "For each position")->check(CLI::Range(1, 99));
    options->add_option("--movetime", command.moveTime, "Milliseconds for each position; 300 if neither is given")
        ->check(CLI::Range(1, 3'600'000))
        ->excludes(depth);
    options->add_option("--limit", games.limit, "Stop after this many games")
        ->check(CLI::Range(0U, UINT32_MAX).description(""));
    options->add_flag("--no-marks", command.noMarks, "Do not mark inaccuracies, mistakes and blunders");
    options->add_flag("--no-lines", command.noLines, "Do not add better lines");
    options->add_flag("--again", command.again, "Repeat what has been analyzed in the same way");
    options->add_flag("--resume", command.resume, "If the output exists, go on with its games");
    options->add_flag("--force", games.force, "Replace the output if it exists");
    options->add_flag("--json", games.json, "Print each game's accuracy as a line of JSON");
    addReadingOptions(*options, games.reading);
}

void addMatch(CLI::App& app, Exit& status)
{
    auto [options, command] = addCommand<MatchCommand>(
        app, status, "match", "Play two engines against each other",
        "  kifolio-cli match builtin fairymax --games 20 --tc 5+0.05 --openings book.bin -o match.pgn\n"
        "  kifolio-cli match builtin stockfish --option2 'Skill Level=3' --tc 0.1/move --json\n"
        "  kifolio-cli match gnugo gnugo --variant go:9 --tc 60+3x5 -o match.sgf");
    const char* engineHelp = "builtin, an engine's name, a plugin's file, or a command in quotes";
    options->add_option("E1", command.first, engineHelp)->required();
    options->add_option("E2", command.second, engineHelp)->required();
    options->add_option("--games", command.games, "Colours alternate")
        ->check(CLI::Range(1, 1'000'000))
        ->capture_default_str();
    options->add_option("--tc", command.timeControl, "In seconds: 10+0.1 (the usual), 40/300, 2/move or 600+5x30");
    options->add_option("--depth", command.depth, "Search no deeper")->check(CLI::Range(1, 200));
    options->add_option("--nodes", command.nodes, "Search no more positions")
        ->check(CLI::Range(1LL, 1LL << 48).description(""));
    options->add_option("--max-moves", command.mostMoves, "Draw or count a game after this many moves each")
        ->check(CLI::Range(1, 100'000));
    options->add_option("--variant", command.variant, variantHelp);
    options->add_option("--komi", command.komi, "In Go; the usual for the rules if left out")
        ->check(CLI::Range(-150.0, 150.0));
    options->add_option("--option1", command.firstOptions, "NAME=VALUE for E1; may be repeated")
        ->allow_extra_args(false);
    options->add_option("--option2", command.secondOptions, "The same for E2")->allow_extra_args(false);
    CLI::Option* openings = options->add_option("--openings", command.openings,
                                                "Games, a library, positions (.epd, .fen) or a Polyglot book (.bin)");
    options->add_option("--where", command.where, "Take openings only from the games that match this query")
        ->needs(openings);
    options->add_option("--plies", command.plies, "How far to follow an opening")
        ->check(CLI::Range(0, 1000))
        ->capture_default_str();
    options->add_option("--seed", command.seed, "Picks the same openings again");
    options->add_option("--syzygy", command.syzygyPath, "The folder of the tablebases; the window's if left out");
    CLI::Option* playsOn =
        options->add_flag("--no-adjudication", command.playsToTheEnd, "Play on where the tablebases know the result");
    options->add_option("--draw-depth", command.drawDepth, "Play on at this depth where they know it is a draw")
        ->check(CLI::Range(1, 200))
        ->excludes(playsOn);
    options->add_option("-o,--output", command.output, "Write the games to this file, or -");
    addOverwriteOptions(*options, command);
    options->add_flag("--json", command.json, "Print the result as JSON");
}

void addPlay(CLI::App& app, Exit& status)
{
    auto [options, command] =
        addCommand<PlayCommand>(app, status, "play", "Play a game against an engine or a person",
                                "  kifolio-cli play --strength 5 -o game.pgn\n"
                                "  kifolio-cli play --white stockfish --tc 5:00+3 --moves 'e4 c5'\n"
                                "  kifolio-cli play --variant go:9 --handicap 2 --tc 300+3x20 -o game.sgf\n"
                                "  kifolio-cli play --resume game.pgn");
    options->add_option("--white", command.white, "person, builtin, an engine's name, or a command in quotes");
    options->add_option("--black", command.black,
                        "The same. If neither is given, a person moves first against an engine");
    addPositionOptions(*options, command.position);
    options->add_option("--tc", command.timeControl,
                        "In seconds: 300+2, 40/5400, 10/move or 600+5x30; none if left out");
    options->add_option("--strength", command.strength, "The engine's")
        ->check(CLI::Range(0, 20))
        ->capture_default_str();
    options->add_option("--handicap", command.handicap, "In Go: Black's stones")->check(CLI::Range(2, 9));
    options->add_option("--komi", command.komi, "In Go; the usual for the rules if left out")
        ->check(CLI::Range(-150.0, 150.0));
    options
        ->add_option("--resume", command.resume,
                     "Go on with the game in this file, and save it there unless -o is given")
        ->excludes("--fen", "--moves", "--variant", "--handicap", "--komi");
    options->add_option("-o,--output", command.output, "Write the game to this file after every move");
    options->add_flag("--force", command.force, "Replace the output if it exists");
    options->add_flag("--ascii", command.ascii, "Draw the board in letters, without colours");
}

void addPerft(CLI::App& app, Exit& status)
{
    auto [options, command] =
        addCommand<PerftCommand>(app, status, "perft", "Count the move sequences of a given length",
                                 "  kifolio-cli perft 5\n"
                                 "  kifolio-cli perft 3 --variant chess960 --fen '4k3/8/8/8/8/8/8/1RK4R w HB -'");
    options->add_option("DEPTH", command.depth, "In plies")->required()->check(CLI::Range(0, 64));
    addPositionOptions(*options, command.position);
}

void addUpkeep(CLI::App& app, Exit& status)
{
    const auto addShared = [](CLI::App& options, auto& command) {
        options.add_option("LIBRARY", command.library, "The .kifolio file")->required();
        options.add_flag("--json", command.json, "Print the outcome as JSON");
    };
    auto [deleting, deletion] =
        addCommand<DeleteCommand>(app, status, "delete", "Delete the matching games from a library, for good",
                                  "  kifolio-cli delete mine.kifolio is:duplicate");
    addShared(*deleting, deletion);
    deleting->add_option("QUERY", deletion.query, "Which games; try it with find first")->required();
    auto [compacting, compaction] = addCommand<CompactCommand>(
        app, status, "compact", "Reclaim the space of a library's deleted games", "  kifolio-cli compact mine.kifolio");
    addShared(*compacting, compaction);
    auto [rescuing, rescue] =
        addCommand<RescueCommand>(app, status, "rescue", "Copy what can be read of a corrupted library into a new one",
                                  "  kifolio-cli rescue mine.kifolio rescued.kifolio");
    addShared(*rescuing, rescue);
    rescuing->add_option("NEW", rescue.output, "The library to make")->required();
}

void addVerify(CLI::App& app, Exit& status)
{
    auto [options, command] =
        addCommand<VerifyCommand>(app, status, "verify", "Check a library, and its indexes against its games",
                                  "  kifolio-cli verify mine.kifolio\n"
                                  "  kifolio-cli verify mine.kifolio --rebuild");
    options->add_option("LIBRARY", command.library, "The .kifolio file")->required();
    options->add_flag("--rebuild", command.rebuild, "Make the indexes anew first");
    options->add_flag("--json", command.json, "Print the outcome as JSON");
}

Exit runProgram(int argc, char** argv)
{
    CLI::App app("Search, slice and convert collections of games.", "kifolio-cli");
    app.formatter(std::make_shared<PlainHelp>());
    app.set_version_flag("--version", std::string("kifolio-cli ") + version);
    app.footer("Each command has --help with examples.");
    app.require_subcommand(0, 1);
    Exit status = Exit::Done;
    for (const auto add : {addImport, addFind, addExplore, addJoseki, addConvert, addBook, addAnalyze, addMatch,
                           addSolve, addPlay, addPerft, addVerify, addUpkeep})
        add(app, status);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Exit::Done : Exit::Usage;
    }
    if (app.get_subcommands().empty()) {
        std::fputs(app.help().c_str(), stderr);
        return Exit::Usage;
    }
    clearProgress();
    return std::fflush(stdout) == 0 && !std::ferror(stdout) ? status : fail({"standard output could not be written"});
}

} // namespace
} // namespace kifolio::cli

int main(int argc, char** argv)
{
    kifolio::keepFreedMemory();
    try {
        return static_cast<int>(kifolio::cli::runProgram(argc, argv));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "kifolio-cli: %s\n", error.what());
        return static_cast<int>(kifolio::cli::Exit::Failed);
    }
}
