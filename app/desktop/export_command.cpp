#include "app/desktop/export_command.h"

#include "core/query/parser.h"
#include "core/slice/file_search.h"
#include "db/export.h"
#include "db/listing.h"
#include "ui/collection/display_text.h"
#include "ui/print/handout_output.h"
#include "ui/print/position_export.h"

#include <QCommandLineParser>

#include <cstdio>

namespace kifolio::ui {
namespace {

struct ExportText {
    Q_DECLARE_TR_FUNCTIONS(Export)
};

struct ExportRequest {
    std::filesystem::path output;
    std::vector<std::filesystem::path> sources;
    Query query;
    HandoutOptions options;
    int game = 0; ///< Counted from 1; 0 for all.
    std::optional<int> ply;
    int width = usualImageWidth;
    bool moveNumbers = false;
};

void printProblem(const std::string& text)
{
    std::fprintf(stderr, "%s\n", text.c_str());
}

Result<> readExportNumbers(const QCommandLineParser& arguments, ExportRequest& request)
{
    struct Number {
        const char* name;
        int& value;
        std::pair<int, int> range;
    };
    int ply = 0;
    for (const auto& [name, value, range] :
         {Number{"game", request.game, {1, INT_MAX}},
          {"ply", ply, {0, INT_MAX}},
          {"width", request.width, {64, 8000}},
          {"columns", request.options.columns, {1, 2}},
          {"font-size", request.options.pointSize, HandoutOptions::pointSizes},
          {"figure-moves", request.options.movesPerFigure, HandoutOptions::figureLengths}}) {
        if (!arguments.isSet(name))
            continue;
        bool isNumber = false;
        value = arguments.value(name).toInt(&isNumber);
        if (!isNumber || value < range.first || value > range.second)
            return failure("--{} takes a number from {} to {}", name, range.first, range.second);
    }
    request.ply = arguments.isSet("ply") ? std::optional(ply) : std::nullopt;
    return {};
}

bool isPdfName(const std::filesystem::path& file)
{
    return fromPath(file.extension()).toLower() == ".pdf";
}

Result<ExportRequest> exportRequestOf(const QCommandLineParser& arguments)
{
    ExportRequest request{toPath(arguments.value("export"))};
    if (!isPdfName(request.output) && !positionFormatOf(request.output))
        return failure("{}: the name must end in .pdf, .svg, .png, .fen or .txt", request.output.string());
    std::ranges::transform(arguments.positionalArguments(), std::back_inserter(request.sources), toPath);
    if (request.sources.empty())
        return failure("--export needs a FILE to read");
    const std::string where = arguments.value("where").toStdString();
    auto query = parseQuery(where);
    if (!query)
        return failure("{}", describe(query.error(), where));
    request.query = std::move(*query);

    HandoutOptions& options = request.options;
    options.title = arguments.value("heading");
    options.isForStudents = arguments.isSet("student");
    options.isFlipped = arguments.isSet("flip");
    options.figurines = !arguments.isSet("letters");
    options.coordinates = !arguments.isSet("no-coordinates");
    request.moveNumbers = arguments.isSet("numbers");
    if (arguments.isSet("paper")) {
        const auto index = QStringList{"a4", "a5", "letter"}.indexOf(arguments.value("paper").toLower());
        if (index < 0)
            return failure("--paper takes a4, a5 or letter");
        options.paper = std::array{QPageSize::A4, QPageSize::A5, QPageSize::Letter}.at(index);
    }
    return readExportNumbers(arguments, request).map([&] { return request; });
}

Result<> readExportSource(const std::filesystem::path& source, const Query& query, const GameSink& sink)
{
    if (db::isLibraryPath(source)) {
        return db::Library::open(source).and_then([&](const auto& library) {
            return db::search(*library, query).and_then([&](const db::Selection& found) {
                return db::readGames(*library, db::sorted(found, {}), sink);
            });
        });
    }
    return gameFilesIn(source).and_then([&](std::vector<std::filesystem::path> files) {
        return findInFiles({{.files = std::move(files), .onNotice = printProblem}, query}, {}, std::nullopt, sink);
    });
}

Result<> readExportGames(const ExportRequest& request, const GameTaker& take)
{
    for (const std::filesystem::path& source : request.sources) {
        if (Result<> read = readExportSource(source, request.query, unpackingFor(take)); !read)
            return read;
    }
    return {};
}

Result<Game> nthExportGame(const ExportRequest& request, int number)
{
    std::optional<Game> found;
    int count = 0;
    const Result<> read = readExportGames(request, [&](const Game& game) -> Result<> {
        if (++count < number)
            return {};
        found = game;
        return cancelled();
    });
    if (found)
        return std::move(*found);
    return read ? failure("there is no game {}: {} found", number, count) : passOn(read);
}

Result<> exportPosition(const ExportRequest& request, const Game& game)
{
    if (!game.info.rules)
        return failure("the game has no board that can be drawn");
    const GameTree& tree = game.tree;
    const std::vector<NodeId> line = tree.mainLine();
    auto node =
        std::find_if(line.begin() + 1, line.end(), [&](NodeId id) { return isMarkedAsDiagram(tree.annotations(id)); });
    if (request.ply) {
        int plies = 0;
        node =
            std::ranges::find_if(line, [&](NodeId id) { return (plies += tree.step(id).move ? 1 : 0) >= request.ply; });
        if (node == line.end())
            return failure("there is no ply {}: the game has {}", *request.ply, plies);
    }
    const DiagramOptions options{request.options.coordinates, request.options.isFlipped, request.moveNumbers};
    return saveDiagram(diagramAt(game, node == line.end() ? line.back() : *node, options), request.output,
                       request.width);
}

Result<> carryOut(const ExportRequest& request)
{
    if (!isPdfName(request.output)) {
        return nthExportGame(request, std::max(request.game, 1)).and_then([&](const Game& game) {
            return exportPosition(request, game);
        });
    }
    const GameFeed feed = [&](const GameTaker& take, const Job&) {
        return request.game > 0 ? nthExportGame(request, request.game).and_then(take) : readExportGames(request, take);
    };
    return saveHandout(feed, request.options, request.output).map([&](const HandoutReport& report) {
        if (request.options.isForStudents && report.exercises == 0)
            printProblem("Nothing is held back: no main line has a diagram that moves follow");
    });
}

} // namespace

bool needsNoDisplay(int argc, char** argv)
{
    return std::any_of(argv + 1, argv + argc, [](std::string_view argument) {
        return argument == "--export" || argument.starts_with("--export=") || argument == "--help" ||
               argument == "-h" || argument == "--version" || argument == "-v";
    });
}

void addExportOptions(QCommandLineParser& arguments)
{
    arguments.addOptions({
        {"export",
         ExportText::tr("Write a handout (.pdf) or a position (.svg, .png, .fen, .txt), and show no window. The "
                        "options below go with it."),
         "OUT"},
        {"where", ExportText::tr("Only the games that match this query."), "QUERY"},
        {"game", ExportText::tr("Only this one of them, counted from 1."), "N"},
        {"flip", ExportText::tr("Draw boards from the other side.")},
        {"no-coordinates", ExportText::tr("Draw boards without coordinates.")},
        {"student", ExportText::tr("Handout: hold the answers back to the end.")},
        {"heading", ExportText::tr("Handout: a line for the top of every page."), "TEXT"},
        {"columns", ExportText::tr("Handout: 1 or 2."), "N"},
        {"paper", ExportText::tr("Handout: a4, a5 or letter."), "SIZE"},
        {"font-size", ExportText::tr("Handout: in points."), "N"},
        {"letters", ExportText::tr("Handout: letters instead of figurines.")},
        {"figure-moves", ExportText::tr("Handout: the moves in a Go figure."), "N"},
        {"ply", ExportText::tr("Position: after this many plies, instead of the first diagram or else the end."), "N"},
        {"numbers", ExportText::tr("Position: number the stones.")},
        {"width", ExportText::tr("Position: a PNG's width in pixels."), "N"},
    });
}

int runExport(const QCommandLineParser& arguments)
{
    const Result<ExportRequest> request = exportRequestOf(arguments);
    const Result<> done = request.and_then(carryOut);
    if (done)
        return 0;
    printProblem("kifolio: " + done.error().message);
    return request ? 1 : 2;
}

} // namespace kifolio::ui
