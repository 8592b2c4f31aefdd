#pragma once

#include "core/tree/game.h"

#include <algorithm>
#include <ranges>

namespace kifolio::training {

/// The node and all below it, each before its children, main lines first.
inline std::vector<NodeId> nodesBelow(const GameTree& tree, NodeId top)
{
    std::vector<NodeId> nodes;
    for (std::vector<NodeId> open{top}; !open.empty();) {
        const NodeId node = nodes.emplace_back(open.back());
        open.pop_back();
        if (const auto sibling = tree.nextSibling(node); sibling && node != top)
            open.push_back(*sibling);
        if (const auto child = tree.firstChild(node))
            open.push_back(*child);
    }
    return nodes;
}

/// Calls visit(node, the position after it) in the same order. Where that returns false, what lies below is left out.
template <typename Visit>
void walkPositions(const Game& game, Visit visit)
{
    auto start = game.info.rules ? game.info.rules->startPosition(game.info.start).value_or(nullptr) : nullptr;
    if (!start)
        return;
    std::vector<std::pair<NodeId, std::unique_ptr<Position>>> open;
    open.emplace_back(rootNode, std::move(start));
    while (!open.empty()) {
        auto [node, position] = std::move(open.back());
        open.pop_back();
        if (const auto sibling = game.tree.nextSibling(node))
            open.emplace_back(*sibling, position->clone());
        position->apply(game.tree.step(node));
        if (const auto child = game.tree.firstChild(node); visit(node, std::as_const(*position)) && child)
            open.emplace_back(*child, std::move(position));
    }
}

} // namespace kifolio::training
