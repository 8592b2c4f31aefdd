#include "core/query/position_search.h"

#include "core/tree/reading_order.h"

namespace kifolio {

std::optional<Hit> PositionSearch::find(const Rules* gameRules, Line line) const
{
    if (!gameRules || gameRules->family() != rules_.family())
        return std::nullopt;
    std::unique_lock lock(mutex_);
    std::unique_ptr<LineSearch>& search = searches_[gameRules];
    if (!search)
        search = gameRules->searchFor(pattern_);
    lock.unlock();
    return search->find(line);
}

std::optional<NodeId> PositionSearch::findInTree(const Game& game) const
{
    std::optional<NodeId> found;
    if (game.info.rules && game.info.rules->family() == rules_.family()) {
        forEachPosition(game, [&](NodeId node, const Position& position) {
            if (matches(pattern_, position.setup(), position.rules()))
                found = node;
            return !found;
        });
    }
    return found;
}

} // namespace kifolio
