#include "core/openings/way.h"

#include "core/edit/judgements.h"
#include "core/variants/registry.h"

namespace kifolio::openings {

Way Way::then(Move move) const
{
    Way longer = *this;
    longer.moves.push_back(std::move(move));
    return longer;
}

Way wayTo(const Game& game, NodeId node)
{
    Way way{game.info.start};
    for (const NodeId id : game.tree.pathTo(node)) {
        const Step& step = game.tree.step(id);
        if (!step.placements.empty())
            way = {game.info.rules->setupText(positionAt(game, id)->setup())};
        else if (step.move)
            way.moves.push_back(*step.move);
    }
    return way;
}

const Rules& rulesOf(const Rules& book, const Way& way)
{
    const Rules* detected = usesPolyglot(book) ? detectRules("", way.start) : nullptr;
    return covers(book, detected) ? *detected : book;
}

PlacePtr placeAfter(const Rules& rules, const Way& way)
{
    const auto position = std::move(*rulesOf(rules, way).startPosition(way.start));
    if (way.moves.empty())
        return placeOf(*position, way.start);
    for (const Move& move : std::span(way.moves).first(way.moves.size() - 1))
        position->play(move);
    return placeOf(*position)->after(way.moves.back());
}

Game gameOf(const Rules& rules, const Way& way)
{
    Game game = newGame(rulesOf(rules, way), way.start);
    NodeId node = rootNode;
    for (const Move& move : way.moves)
        node = game.tree.addChild(node, {move});
    return game;
}

std::string wayText(const Rules& rules, const Way& way)
{
    const auto position = std::move(*rulesOf(rules, way).startPosition(way.start));
    std::string text;
    for (const Move& move : way.moves) {
        const auto [number, isReply] = position->moveNumber();
        const std::string prefix = !isReply       ? fmt::format("{}.", number)
                                   : text.empty() ? fmt::format("{}...", number)
                                                  : "";
        text += (text.empty() ? "" : " ") + prefix + position->moveLabel(move);
        position->play(move);
    }
    return text;
}

void forEachMove(const Game& game, std::uint32_t plies,
                 const std::function<void(const Place&, NodeId, std::uint32_t)>& visit)
{
    struct Pending {
        NodeId node;
        PlacePtr place;
        std::uint32_t ply;
    };
    const auto start = positionAt(game, rootNode);
    if (!start || plies == 0)
        return;
    std::vector<Pending> stack{{rootNode, placeOf(*start, game.info.start), 0}};
    while (!stack.empty()) {
        const auto [parent, place, ply] = std::move(stack.back());
        stack.pop_back();
        for (auto node = game.tree.firstChild(parent); node; node = game.tree.nextSibling(*node)) {
            const Step& step = game.tree.step(*node);
            if (!step.placements.empty())
                continue;
            if (!step.move) {
                stack.push_back({*node, place, ply});
                continue;
            }
            visit(*place, *node, ply);
            if (ply + 1 < plies && game.tree.firstChild(*node))
                stack.push_back({*node, place->after(*step.move), ply + 1});
        }
    }
}

bool hasUsualStart(const Game& game)
{
    const auto start = positionAt(game, rootNode);
    return start && placeOf(*start)->key() == startOf(*game.info.rules)->key();
}

bool isMarkedBad(const Annotations& annotations)
{
    return !annotations.empty() && (hasJudgement(annotations, Nag{2}) || hasJudgement(annotations, Nag{4}));
}

} // namespace kifolio::openings
