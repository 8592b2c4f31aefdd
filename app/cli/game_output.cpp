#include "app/cli/game_output.h"

#include "app/cli/console.h"
#include "core/tree/reading_order.h"

#include <nlohmann/json.hpp>

namespace kifolio::cli {

Result<std::string> gameJson(const FoundGame& found)
{
    using Json = nlohmann::ordered_json;
    const Result<Game> game = unpack(found.game);
    if (!game)
        return failure("game {}: {}", found.number + 1, game.error().message);
    const GameInfo& info = game->info;

    Json tags = Json::object();
    for (const Tag& tag : info.tags)
        tags.emplace(tag.name, tag.value);
    const std::vector<WrittenMove> written = writtenMoves(*game);
    const std::vector<NodeId> mainLine = game->tree.mainLine();
    Json moves = Json::array();
    for (const NodeId node : mainLine) {
        if (game->tree.step(node).move)
            moves.push_back(written[indexOf(node)].text);
    }
    Json warnings = Json::array();
    for (const Warning& warning : info.warnings)
        warnings.push_back(found.location.origin ? warningText(*found.location.origin, warning) : warning.reason);
    const auto last = positionAt(*game, mainLine.back());

    Json json{{"number", found.number + 1},     {"variant", info.variant},
              {"tags", std::move(tags)},        {"result", resultText(info.result)},
              {"moves", std::move(moves)},      {"final", last ? Json(info.rules->setupText(last->setup())) : Json()},
              {"nodes", game->tree.size()},     {"comments", allProse(*game)},
              {"warnings", std::move(warnings)}};
    if (const std::optional<Komi> komi = komiOf(info); komi || info.variant == "go")
        json["komi"] = komi ? Json(komi->points()) : Json();
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string gameSummary(const FoundGame& found)
{
    const GameInfo& info = found.game.info;
    const auto tag = [&](Header header) { return printable(info.header(header).empty() ? "?" : info.header(header)); };
    // SGF's results say by how much.
    const std::string result =
        info.tag("RE").empty() ? std::string(resultText(info.result)) : printable(info.tag("RE"));
    return fmt::format("{:>7}  {:<24}  {:<24}  {:<7}  {:<10}  {}", found.number + 1, tag(Header::White),
                       tag(Header::Black), result, dateText(dateOf(info)), tag(Header::Event));
}

} // namespace kifolio::cli
