#include "app/cli/console.h"
#include "core/query/position_terms.h"
#include "core/variants/registry.h"
#include "db/search.h"

#include <nlohmann/json.hpp>

namespace kifolio::cli {
namespace {

Result<std::unique_ptr<Position>> positionFrom(const PositionOptions& options)
{
    const Rules* rules = detectRules(options.variant, options.fen);
    if (!rules) {
        std::string known;
        for (const Rules* one : knownRules())
            known += (known.empty() ? "" : ", ") + one->variant();
        return failure("there is no variant \"{}\"; the variants are {}", options.variant, known);
    }
    auto position = rules->startPosition(options.fen);
    if (const Result<> played = position ? playMoves(**position, options.moves) : Result<>{}; !played)
        return passOn(played);
    return position;
}

Result<MoveTally> exploreSource(const ExploreCommand& command, const Query& query, const Position& position)
{
    if (!db::isLibraryPath(command.source)) {
        return searchOfFiles(command.source, command.encoding, query).and_then([&](const FileSearch& search) {
            return exploreFiles(search, position, consoleJob());
        });
    }
    return db::Library::open(command.source).and_then([&](const auto& library) {
        return db::search(*library, query).and_then([&](const db::Selection& found) {
            return db::explore(*library, position, &found.games);
        });
    });
}

void printTallyJson(const MoveTally& tally)
{
    using Json = nlohmann::ordered_json;
    Json moves = Json::array();
    for (const auto& [move, text, games] : tally.rows) {
        moves.push_back({{"move", text},
                         {"games", games.games()},
                         {"white", games.count(GameResult::WhiteWon)},
                         {"draws", games.count(GameResult::Draw)},
                         {"black", games.count(GameResult::BlackWon)},
                         {"rating", games.averageRating() ? Json(*games.averageRating()) : Json()},
                         {"lastYear", games.lastYear != 0 ? Json(games.lastYear) : Json()}});
    }
    printLine(Json{{"games", tally.total.games()}, {"moves", std::move(moves)}}.dump());
}

void printTallyTable(const MoveTally& tally)
{
    constexpr std::string_view layout = "{:<8}{:>9}{:>9}{:>9}{:>9}{:>8}{:>6}";
    const auto printRow = [&](std::string_view label, const GameTally& games) {
        printLine(fmt::format(layout, label, games.games(), games.count(GameResult::WhiteWon),
                              games.count(GameResult::Draw), games.count(GameResult::BlackWon),
                              games.averageRating() ? std::to_string(*games.averageRating()) : "",
                              dateText({games.lastYear})));
    };
    printLine(fmt::format(layout, "Move", "Games", "White", "Draws", "Black", "Rating", "Last"));
    for (const MoveTally::Row& row : tally.rows)
        printRow(row.text, row.games);
    printRow("All", tally.total);
}

} // namespace

Exit run(const ExploreCommand& command)
{
    const auto position = positionFrom(command.position);
    if (!position)
        return fail(position.error(), Exit::Usage);
    const auto query = readQuery(command.where);
    if (!query)
        return fail(query.error(), Exit::Usage);
    const auto tally = exploreSource(command, *query, **position);
    if (!tally)
        return fail(tally.error());
    (command.json ? printTallyJson : printTallyTable)(*tally);
    return Exit::Done;
}

Exit run(const PerftCommand& command)
{
    const auto position = positionFrom(command.position);
    if (!position)
        return fail(position.error(), Exit::Usage);
    printLine(std::to_string((*position)->perft(command.depth)));
    return Exit::Done;
}

} // namespace kifolio::cli
