#include "app/cli/console.h"
#include "core/query/evaluate.h"
#include "db/export.h"
#include "db/search.h"

namespace kifolio::cli {
namespace {

Result<Game> growFromSource(const JosekiCommand& command, const Query& query)
{
    const std::shared_ptr<const PositionSearch> shape = shapeSearchIn(query);
    const JosekiLimits limits{command.depth, command.leastGames};
    if (!db::isLibraryPath(command.source)) {
        return searchOfFiles(command.source, command.reading, query).and_then([&](const FileSearch& search) {
            return growJosekiTree(search, *shape, limits, consoleJob());
        });
    }
    return db::Library::open(command.source).and_then([&](const auto& library) {
        return db::search(*library, query).and_then([&](const db::Selection& found) {
            return db::growJosekiTree(*library, *shape, limits, &found.games, consoleJob());
        });
    });
}

} // namespace

Exit run(const JosekiCommand& command)
{
    const auto query = readShapeQuery(command.query);
    if (!query)
        return fail(query.error(), Exit::Usage);
    if (std::error_code error; !command.force && exists(command.output, error))
        return fail({fmt::format("{} exists; add --force to replace it", command.output.string())});
    const Result<Game> tree = growFromSource(command, *query);
    if (!tree)
        return fail(tree.error());
    const auto saved = db::saveGames([&](const GameSink& sink) { return sink({FoundGame{pack(*tree)}}); },
                                     {command.output, command.force ? IfExists::Replace : IfExists::Refuse}, {}, {});
    if (!saved)
        return fail(saved.error());
    warn(fmt::format("Wrote a tree of {} moves to {}", tree->tree.size() - 1, command.output.string()));
    return Exit::Done;
}

} // namespace kifolio::cli
