#include "app/cli/console.h"
#include "core/query/evaluate.h"
#include "core/query/position_terms.h"
#include "core/variants/definitions.h"
#include "core/variants/registry.h"
#include "db/search.h"

#include <nlohmann/json.hpp>

namespace kifolio::cli {
namespace {

Result<std::unique_ptr<Position>> positionFrom(const PositionOptions& options)
{
    const Rules* rules = detectRules(options.variant, options.fen);
    if (!rules) {
        const Error why = namedRules(options.variant).error();
        if (std::ranges::count(definedVariants(), options.variant, &VariantEntry::name) > 0)
            return tl::unexpected(why);
        std::string known;
        for (const Rules* one : knownRules())
            known += (known.empty() ? "" : ", ") + one->variant();
        for (const VariantEntry& entry : definedVariants())
            known += ", " + entry.name;
        return failure("there is no variant \"{}\"; the variants are {}", options.variant, known);
    }
    auto position = rules->startPosition(options.fen);
    const Result<> played = position ? playMoves(**position, options.moves) : Result<>{};
    if (played)
        return position;
    if (options.variant.empty() && options.fen.empty()) {
        // The moves may be written in another game's notation.
        for (const Rules* other : knownRules()) {
            if (position = other->startPosition(); playMoves(**position, options.moves))
                return position;
        }
    }
    return passOn(played);
}

/// From a Position, or from a PositionSearch for a shape.
template <typename Start>
Result<MoveTally> exploreSource(const ExploreCommand& command, const Query& query, const Start& start)
{
    if (!db::isLibraryPath(command.source)) {
        return searchOfFiles(command.source, command.reading, query).and_then([&](const FileSearch& search) {
            return exploreFiles(search, start, consoleJob());
        });
    }
    return db::Library::open(command.source).and_then([&](const auto& library) {
        return db::search(*library, query).and_then([&](const db::Selection& found) {
            return db::explore(*library, start, &found.games);
        });
    });
}

using TallyJson = nlohmann::ordered_json;

TallyJson withCounts(TallyJson entry, const GameTally& games, bool isOfShape)
{
    const auto yearOrNull = [](std::uint16_t year) { return year != 0 ? TallyJson(year) : TallyJson(); };
    entry.update({{"games", games.games()},
                  {"white", games.count(GameResult::WhiteWon)},
                  {"draws", games.count(GameResult::Draw)},
                  {"black", games.count(GameResult::BlackWon)},
                  {"rating", games.averageRating() ? TallyJson(*games.averageRating()) : TallyJson()},
                  {"lastYear", yearOrNull(games.lastYear)},
                  {"firstYear", yearOrNull(games.firstYear)}});
    if (isOfShape)
        entry["afterTenuki"] = games.afterTenuki;
    return entry;
}

void printTallyJson(const MoveTally& tally, bool isOfShape)
{
    TallyJson json{{"games", tally.total.games()}, {"moves", TallyJson::array()}};
    for (const MoveTally::Row& row : tally.rows)
        json["moves"].push_back(withCounts({{"move", row.text}}, row.games, isOfShape));
    if (isOfShape) {
        json["tenuki"] = withCounts(TallyJson::object(), tally.tenuki, false);
        json["ended"] = withCounts(TallyJson::object(), tally.ended, false);
    }
    printLine(json.dump());
}

void printTallyTable(const MoveTally& tally, bool isOfShape)
{
    constexpr std::string_view layout = "{:<8}{:>9}{:>9}{:>9}{:>9}{:>8}{:>6}{:>6}";
    const auto printRow = [&](std::string_view label, const GameTally& games) {
        printLine(fmt::format(layout, label, games.games(), games.count(GameResult::WhiteWon),
                              games.count(GameResult::Draw), games.count(GameResult::BlackWon),
                              games.averageRating() ? std::to_string(*games.averageRating()) : "",
                              dateText({games.firstYear}), dateText({games.lastYear})) +
                  (isOfShape ? fmt::format("{:>14}", games.afterTenuki) : ""));
    };
    printLine(fmt::format(layout, "Move", "Games", "White", "Draws", "Black", "Rating", "First", "Last") +
              (isOfShape ? "  After tenuki" : ""));
    for (const MoveTally::Row& row : tally.rows)
        printRow(row.text, row.games);
    if (isOfShape) {
        printRow("Tenuki", tally.tenuki);
        printRow("Ended", tally.ended);
    }
    printRow("All", tally.total);
}

} // namespace

Exit run(const ExploreCommand& command)
{
    const auto position = positionFrom(command.position);
    if (!position)
        return fail(position.error(), Exit::Usage);
    const auto where = readQuery(command.where);
    const auto pattern = command.pattern.empty() ? Query{} : readShapeQuery(command.pattern);
    if (!where || !pattern)
        return fail(where ? pattern.error() : where.error(), Exit::Usage);
    const std::shared_ptr<const PositionSearch> shape = shapeSearchIn(*pattern);
    const auto tally = shape ? exploreSource(command, {Combination{Combination::Kind::All, {*where, *pattern}}}, *shape)
                             : exploreSource(command, *where, **position);
    if (!tally)
        return fail(tally.error());
    (command.json ? printTallyJson : printTallyTable)(*tally, shape || (*position)->rules().hasShapes());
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
