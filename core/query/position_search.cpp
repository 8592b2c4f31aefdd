#include "core/query/position_search.h"

#include "core/tree/reading_order.h"

namespace kifolio {

const LineSearch& PositionSearch::searchUnder(const Rules& gameRules) const
{
    const std::scoped_lock lock(mutex_);
    std::unique_ptr<LineSearch>& search = searches_[&gameRules];
    if (!search)
        search = gameRules.searchFor(pattern_);
    return *search;
}

std::optional<Hit> PositionSearch::find(const Rules* gameRules, Line line) const
{
    if (!gameRules || gameRules->family() != rules_.family())
        return std::nullopt;
    return searchUnder(*gameRules).find(line);
}

std::optional<Hit> PositionSearch::findInDigest(const Rules& gameRules, std::string_view digest) const
{
    return gameRules.family() == rules_.family() ? searchUnder(gameRules).findInDigest(digest) : std::nullopt;
}

bool PositionSearch::mayFindIn(const Rules& gameRules, std::span<const std::string_view> moves) const
{
    return gameRules.family() == rules_.family() && searchUnder(gameRules).mayFindIn(moves);
}

std::optional<NodeHit> PositionSearch::findInTree(const Game& game) const
{
    const Rules* gameRules = game.info.rules;
    if (!gameRules || gameRules->family() != rules_.family())
        return std::nullopt;
    const std::vector<ShapeForm> forms = shape() ? formsOf(*shape()) : std::vector<ShapeForm>{};
    std::optional<NodeHit> found;
    forEachPosition(game, [&](NodeId node, const Position& position) {
        if (shape() ? !placesOf(forms, position.setup(), gameRules->board().size).empty()
                    : matches(pattern_, position.setup(), *gameRules))
            found = NodeHit{node};
        return !found;
    });
    if (found && shape()) {
        // The orientation depends on what is played next, so the line goes on to its end.
        std::vector<Step> steps;
        for (const NodeId node : game.tree.pathTo(game.tree.lineFrom(found->node).back()))
            steps.push_back(game.tree.step(node));
        if (const auto hit = find(gameRules, {game.info.start, gameRules->packLine(game.info.start, steps)}))
            found->orientation = hit->orientation;
    }
    return found;
}

} // namespace kifolio
