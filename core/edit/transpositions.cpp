#include "core/edit/transpositions.h"

#include "core/tree/reading_order.h"

#include <algorithm>
#include <unordered_map>

namespace kifolio {

Key positionKey(const Position& position)
{
    Setup setup = position.setup();
    if (position.rules().handsArePrisoners())
        setup.hands.clear();
    return keys::position(setup);
}

std::vector<std::vector<NodeId>> transpositionsIn(const Game& game)
{
    const GameTree& tree = game.tree;
    const std::vector<NodeId> order = fileOrder(tree);
    if (std::ranges::none_of(order, [&](NodeId node) { return tree.nextSibling(node).has_value(); }))
        return {};
    std::vector<Key> keyOf(tree.size());
    forEachPosition(game, [&](NodeId node, const Position& position) {
        keyOf[indexOf(node)] = positionKey(position);
        return true;
    });
    const auto isAbove = [&](NodeId upper, NodeId node) {
        while (node > upper)
            node = *tree.parent(node);
        return node == upper;
    };

    std::vector<std::vector<NodeId>> groups;
    std::unordered_map<Key, std::size_t> places;
    for (const NodeId node : order) {
        if (node == rootNode || !tree.step(node).move)
            continue;
        const auto [place, isNew] = places.try_emplace(keyOf[indexOf(node)], groups.size());
        if (isNew)
            groups.push_back({node});
        else if (!isAbove(groups[place->second].back(), node))
            groups[place->second].push_back(node);
    }
    const auto keyBefore = [&](NodeId node) { return keyOf[indexOf(*tree.parent(node))]; };
    std::erase_if(groups, [&](const std::vector<NodeId>& group) {
        return std::ranges::all_of(group, [&](NodeId node) { return keyBefore(node) == keyBefore(group.front()); });
    });
    return groups;
}

} // namespace kifolio
