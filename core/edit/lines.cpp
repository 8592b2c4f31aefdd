#include "core/edit/lines.h"

#include <algorithm>

namespace kifolio {
namespace {

/// Calls reorder(the node and its alternatives, the node's place among them).
void reorderAround(GameEditor& editor, std::optional<NodeId> node, auto reorder)
{
    if (!node)
        return;
    const NodeId parent = *editor.tree().parent(*node);
    std::vector<NodeId> alternatives = editor.tree().children(parent);
    reorder(alternatives, std::ranges::find(alternatives, *node));
    editor.setChildren(parent, std::move(alternatives));
}

} // namespace

NodeId addLine(GameEditor& editor, NodeId from, std::span<const Move> moves)
{
    for (const Move& move : moves) {
        const auto existing = editor.tree().childWith(from, move);
        from = existing ? *existing : editor.addChild(from, {.move = move});
    }
    return from;
}

bool allowsNullMove(const Position& position)
{
    return position.checkedSquares().empty() && !position.legalMoves().empty();
}

std::optional<NodeId> variationStart(const GameTree& tree, NodeId node)
{
    while (node != rootNode && tree.firstChild(*tree.parent(node)) == node)
        node = *tree.parent(node);
    return node == rootNode ? std::nullopt : std::optional(node);
}

std::optional<NodeId> demotableStart(const GameTree& tree, NodeId node)
{
    while (node != rootNode && !tree.nextSibling(node) && tree.firstChild(*tree.parent(node)) == node)
        node = *tree.parent(node);
    return tree.nextSibling(node) ? std::optional(node) : std::nullopt;
}

void promoteLine(GameEditor& editor, NodeId node)
{
    reorderAround(editor, variationStart(editor.tree(), node),
                  [](std::vector<NodeId>& all, auto place) { std::rotate(all.begin(), place, place + 1); });
}

void makeMainLine(GameEditor& editor, NodeId node)
{
    for (auto start = variationStart(editor.tree(), node); start; start = variationStart(editor.tree(), *start))
        promoteLine(editor, *start);
}

void raiseLine(GameEditor& editor, NodeId node)
{
    reorderAround(editor, variationStart(editor.tree(), node),
                  [](std::vector<NodeId>&, auto place) { std::iter_swap(place - 1, place); });
}

void demoteLine(GameEditor& editor, NodeId node)
{
    reorderAround(editor, demotableStart(editor.tree(), node),
                  [](std::vector<NodeId>&, auto place) { std::iter_swap(place, place + 1); });
}

NodeId deleteFrom(GameEditor& editor, NodeId node)
{
    if (node == rootNode) {
        editor.setChildren(rootNode, {});
        return rootNode;
    }
    reorderAround(editor, node, [](std::vector<NodeId>& all, auto place) { all.erase(place); });
    return *editor.tree().parent(node);
}

} // namespace kifolio
