#include "core/tree/reading_order.h"

#include <algorithm>

namespace kifolio {

std::vector<ReadingItem> readingOrder(const GameTree& tree)
{
    using Kind = ReadingItem::Kind;
    std::vector<ReadingItem> items;
    std::vector<ReadingItem> pending{{Kind::Node, rootNode}};
    while (!pending.empty()) {
        const ReadingItem item = pending.back();
        pending.pop_back();
        items.push_back(item);
        if (item.kind != Kind::Node)
            continue;
        if (const auto next = tree.firstChild(item.node))
            pending.push_back({Kind::Node, *next});
        const auto parent = tree.parent(item.node);
        const bool hasAlternatives = parent && tree.firstChild(*parent) == item.node && tree.nextSibling(item.node);
        // An edit may have taken the alternatives away from under a comment that followed them.
        if (hasAlternatives || std::ranges::count(tree.annotations(item.node).comments, Comment::Place::AfterVariations,
                                                  &Comment::place) > 0)
            pending.push_back({Kind::AfterVariations, item.node});
        if (!hasAlternatives)
            continue;
        const std::vector<NodeId> siblings = tree.children(*parent);
        for (std::size_t i = siblings.size() - 1; i > 0; --i) {
            for (const Kind kind : {Kind::CloseVariation, Kind::Node, Kind::OpenVariation})
                pending.push_back({kind, siblings[i]});
        }
    }
    return items;
}

std::vector<NodeId> fileOrder(const GameTree& tree)
{
    std::vector<NodeId> order;
    order.reserve(tree.size());
    for (std::vector<NodeId> pending{rootNode}; !pending.empty();) {
        std::optional node = pending.back();
        pending.pop_back();
        for (; node; node = tree.firstChild(*node)) {
            order.push_back(*node);
            if (const auto sibling = tree.nextSibling(*node))
                pending.push_back(*sibling);
        }
    }
    return order;
}

void forEachPosition(const Game& game, const std::function<bool(NodeId, const Position&)>& visit)
{
    forEachStep(game, [&](NodeId node, const Position& position, const Transition&) { return visit(node, position); });
}

void forEachStep(const Game& game, const std::function<bool(NodeId, const Position&, const Transition&)>& visit)
{
    struct Branch {
        NodeId node;
        std::unique_ptr<Position> before;
    };
    if (!game.info.rules)
        return;
    std::vector<Branch> pending;
    if (auto start = game.info.rules->startPosition(game.info.start))
        pending.push_back({rootNode, std::move(*start)});
    while (!pending.empty()) {
        std::optional node = pending.back().node;
        const std::unique_ptr<Position> position = std::move(pending.back().before);
        pending.pop_back();
        for (; node; node = game.tree.firstChild(*node)) {
            if (const auto sibling = game.tree.nextSibling(*node))
                pending.push_back({*sibling, position->clone()});
            const Transition transition = position->apply(game.tree.step(*node));
            if (!visit(*node, *position, transition))
                return;
        }
    }
}

std::vector<WrittenMove> writtenMoves(const Game& game)
{
    std::vector<WrittenMove> written(game.tree.size());
    const auto write = [&](NodeId node, const Position& before) {
        const auto& move = game.tree.step(node).move;
        written[indexOf(node)] = {before.moveNumber(), move ? before.moveText(*move) : std::string{}};
    };
    if (game.tree.step(rootNode).move) {
        if (const auto start = game.info.rules->startPosition(game.info.start))
            write(rootNode, **start);
    }
    forEachPosition(game, [&](NodeId node, const Position& position) {
        for (auto child = game.tree.firstChild(node); child; child = game.tree.nextSibling(*child))
            write(*child, position);
        return true;
    });
    return written;
}

std::vector<std::string> proseIn(const GameTree& tree)
{
    std::vector<std::string> found;
    for (const auto [kind, node] : readingOrder(tree)) {
        if (kind != ReadingItem::Kind::Node && kind != ReadingItem::Kind::AfterVariations)
            continue;
        for (const Comment& comment : tree.annotations(node).comments) {
            if ((comment.place == Comment::Place::AfterVariations) != (kind == ReadingItem::Kind::AfterVariations))
                continue;
            if (std::string prose = proseOf(comment.text); !prose.empty())
                found.push_back(std::move(prose));
        }
    }
    return found;
}

} // namespace kifolio
