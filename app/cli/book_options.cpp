#include "app/cli/add_command.h"
#include "app/cli/book_commands.h"
#include "app/cli/reading_options.h"

namespace kifolio::cli {
namespace {

void addBookOutput(CLI::App& options, BookOutput& output)
{
    options.add_option("-o,--output", output.file, "A Polyglot book (.bin), or a game tree (.pgn, .sgf)")->required();
    options.add_flag("--force", output.force, "Replace the output if it exists");
}

void addMakeBook(CLI::App& book, Exit& status)
{
    auto [options, command] = addCommand<MakeBookCommand>(
        book, status, "make", "Build a book from games, and keep its recipe beside it",
        "  kifolio-cli book make mine.kifolio -o tal.bin --where white:tal --side white --max-ply 30\n"
        "  kifolio-cli book make go.kifolio -o fuseki.sgf --max-ply 20 --weighting frequency");
    openings::BuildOptions& build = command.options;
    options->add_option("SOURCE", command.source.path, "A library, a game file, a folder, or -")->required();
    addBookOutput(*options, command.output);
    options->add_option("--where", command.source.query, "Take only the games that match this query");
    options->add_option("--max-ply", build.plies, "The depth; every ply if left out")
        ->check(CLI::Range(0U, UINT32_MAX).description(""));
    options->add_option("--min-games", build.leastGames, "Leave out moves that were played less often")
        ->capture_default_str();
    options
        ->add_option("--min-share", build.leastShare,
                     "Leave out moves with a lower share of their position, in percent")
        ->check(CLI::Range(0.0, 100.0));
    options->add_option("--min-score", build.leastScore, "Leave out moves that scored less, in percent")
        ->check(CLI::Range(0.0, 100.0));
    const auto setSide = [&build](const std::string& name) {
        build.side = name == "both" ? std::nullopt : std::optional(name == "white" ? Side::White : Side::Black);
    };
    options->add_option_function<std::string>("--side", setSide, "Whose moves to take")
        ->check(CLI::IsMember({"both", "white", "black"}));
    const std::vector<std::string> names(openings::weightingNames.begin(), openings::weightingNames.end());
    const auto setWeighting = [&build, names](const std::string& name) {
        build.weighting = static_cast<openings::Weighting>(std::ranges::find(names, name) - names.begin());
    };
    options->add_option_function<std::string>("--weighting", setWeighting, "By results if left out")
        ->check(CLI::IsMember(names));
    options->add_flag("--variations", build.countsVariations, "Count side lines too, and leave out moves marked ?");
    options->add_option("--variant", command.variant,
                        "The book's game, such as shogi or go:9; taken from the games if left out");
    addReadingOptions(*options, command.source.reading);
    options->add_flag("--json", command.json, "Print the counts as JSON");
}

void addRebuildBook(CLI::App& book, Exit& status)
{
    auto [options, command] = addCommand<RebuildBookCommand>(
        book, status, "rebuild", "Build a book again from its recipe, keeping the manual edits",
        "  kifolio-cli book rebuild tal.bin\n"
        "  kifolio-cli book rebuild tal.bin --add week.pgn --where white:shirov");
    options->add_option("BOOK", command.book, "A book with its recipe beside it")->required();
    CLI::Option* add = options->add_option("--add", command.added.path, "A further source, from now on");
    options->add_option("--where", command.added.query, "The games to take from it")->needs(add);
    options->add_flag("--json", command.json, "Print the counts as JSON");
}

void addProbeBook(CLI::App& book, Exit& status)
{
    auto [options, command] = addCommand<ProbeBookCommand>(book, status, "probe", "Show a position's moves",
                                                           "  kifolio-cli book probe tal.bin --moves 'e4 c5' --json");
    options->add_option("BOOK", command.book, "A Polyglot book or a game tree")->required();
    options->add_option("--fen", command.position.fen, "The position; the usual start if left out");
    options->add_option("--moves", command.position.moves, "Moves that lead to the position");
    options->add_flag("--json", command.json, "Print JSON");
}

void addMergeBooks(CLI::App& book, Exit& status)
{
    auto [options, command] = addCommand<MergeBooksCommand>(book, status, "merge", "Join books, adding their weights",
                                                            "  kifolio-cli book merge white.bin black.bin -o both.bin");
    options->add_option("BOOK", command.books, "Two or more")
        ->required()
        ->expected(2, CLI::detail::expected_max_vector_size);
    addBookOutput(*options, command.output);
    options->add_flag("--prefer-first", command.prefersFirst, "Take each position from the first book that has it");
}

void addDiffBooks(CLI::App& book, Exit& status)
{
    auto [options, command] = addCommand<DiffBooksCommand>(book, status, "diff", "Show how two books differ",
                                                           "  kifolio-cli book diff old.bin new.bin --limit 20");
    options->add_option("FIRST", command.first, "A book")->required();
    options->add_option("SECOND", command.second, "Another")->required();
    options->add_option("--limit", command.limit, "List so many differences, nearest to the start first")
        ->capture_default_str();
    options->add_flag("--json", command.json, "Print JSON");
}

void addExportBook(CLI::App& book, Exit& status)
{
    auto [options, command] =
        addCommand<ExportBookCommand>(book, status, "export", "Turn a book into a game tree, or back",
                                      "  kifolio-cli book export tal.bin -o tal.pgn\n"
                                      "  kifolio-cli book export tal.pgn -o again.bin");
    options->add_option("BOOK", command.book, "A Polyglot book or a game tree")->required();
    addBookOutput(*options, command.output);
}

void addPruneBook(CLI::App& book, Exit& status)
{
    auto [options, command] =
        addCommand<ExportBookCommand>(book, status, "prune", "Leave out light, deep, illegal and unreachable moves",
                                      "  kifolio-cli book prune big.bin -o small.bin --min-share 5 --max-ply 20");
    openings::PruneOptions& pruning = command.pruning.emplace();
    options->add_option("BOOK", command.book, "A Polyglot book or a game tree")->required();
    addBookOutput(*options, command.output);
    options->add_option("--min-weight", pruning.leastWeight, "Leave out lighter moves");
    options->add_option("--min-share", pruning.leastShare, "Leave out moves of a lower share, in percent")
        ->check(CLI::Range(0.0, 100.0));
    options->add_option("--max-ply", pruning.plies, "The depth")->check(CLI::Range(0U, UINT32_MAX).description(""));
}

} // namespace

void addBook(CLI::App& app, Exit& status)
{
    CLI::App* book = app.add_subcommand("book", "Build, read and rework opening books")
                         ->footer("Examples:\n  kifolio-cli book make games.pgn -o games.bin --max-ply 30\n"
                                  "  kifolio-cli book probe games.bin --moves e4")
                         ->require_subcommand(1);
    for (const auto add :
         {addMakeBook, addRebuildBook, addProbeBook, addMergeBooks, addDiffBooks, addExportBook, addPruneBook})
        add(*book, status);
}

} // namespace kifolio::cli
