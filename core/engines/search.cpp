#include "core/engines/search.h"

#include "core/base/ascii.h"
#include "core/formats/go_values.h"

namespace kifolio {
namespace {

double komiFor(const GameInfo& info)
{
    if (const auto komi = komiOf(info))
        return komi->points();
    const auto start = info.rules ? info.rules->startPosition() : failure("no rules");
    const auto score = start ? (*start)->score({}, 0) : std::nullopt;
    if (!score)
        return 0;
    if (toNumber(trimmed(info.header(Header::Handicap))).value_or(0) > 0)
        return 0.5;
    return score->method == Score::Method::Area ? 7.5 : 6.5;
}

} // namespace

EnginePosition enginePosition(const Game& game, NodeId node)
{
    EnginePosition position{.rules = game.info.rules, .start = game.info.start, .komi = komiFor(game.info)};
    for (const NodeId id : game.tree.pathTo(node)) {
        if (game.tree.step(id) != Step{})
            position.steps.push_back(game.tree.step(id));
    }
    return position;
}

} // namespace kifolio
