#include "core/tree/game_tree.h"

#include <algorithm>
#include <cassert>

namespace kifolio {

std::span<const std::string> Annotations::values(std::string_view name) const
{
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? std::span<const std::string>{} : found->values;
}

void Annotations::setValues(std::string_view name, std::vector<std::string> values)
{
    const auto found = std::ranges::find(properties, name, &Property::name);
    if (values.empty())
        std::erase_if(properties, [&](const Property& property) { return property.name == name; });
    else if (found == properties.end())
        properties.push_back({std::string(name), std::move(values)});
    else
        found->values = std::move(values);
}

std::vector<NodeId> GameTree::children(NodeId id) const
{
    std::vector<NodeId> found;
    for (auto child = firstChild(id); child; child = nextSibling(*child))
        found.push_back(*child);
    return found;
}

std::optional<NodeId> GameTree::childWith(NodeId id, const Move& move) const
{
    auto child = firstChild(id);
    while (child && step(*child).move != move)
        child = nextSibling(*child);
    return child;
}

std::vector<NodeId> GameTree::pathTo(NodeId id) const
{
    std::vector<NodeId> path;
    for (std::optional at = id; at; at = parent(*at))
        path.push_back(*at);
    std::ranges::reverse(path);
    return path;
}

std::vector<NodeId> GameTree::lineFrom(NodeId id) const
{
    std::vector<NodeId> line;
    for (std::optional at = id; at; at = firstChild(*at))
        line.push_back(*at);
    return line;
}

NodeId GameTree::addChild(NodeId parent, Step step)
{
    const auto id = static_cast<NodeId>(nodes_.size());
    nodes_.push_back({.step = std::move(step), .parent = parent});
    Node& above = nodes_[indexOf(parent)];
    (above.lastChild ? nodes_[indexOf(*above.lastChild)].nextSibling : above.firstChild) = id;
    above.lastChild = id;
    return id;
}

void GameTree::setChildren(NodeId id, std::span<const NodeId> children)
{
    Node& above = nodes_[indexOf(id)];
    for (auto child = std::exchange(above.firstChild, std::nullopt); child;) {
        Node& dropped = nodes_[indexOf(*child)];
        dropped.isDropped = true;
        child = std::exchange(dropped.nextSibling, std::nullopt);
    }
    above.lastChild.reset();
    for (const NodeId child : children) {
        assert(parent(child) == id && node(child).isDropped);
        nodes_[indexOf(child)].isDropped = false;
        (above.lastChild ? nodes_[indexOf(*above.lastChild)].nextSibling : above.firstChild) = child;
        above.lastChild = child;
    }
}

bool GameTree::contains(NodeId id) const
{
    if (indexOf(id) >= size())
        return false;
    while (id != rootNode && !node(id).isDropped)
        id = *parent(id);
    return id == rootNode;
}

bool GameTree::operator==(const GameTree& other) const
{
    std::vector<std::pair<NodeId, NodeId>> pending{{rootNode, rootNode}};
    while (!pending.empty()) {
        const Node& ours = node(pending.back().first);
        const Node& theirs = other.node(pending.back().second);
        pending.pop_back();
        if (ours.step != theirs.step || ours.annotations != theirs.annotations ||
            ours.firstChild.has_value() != theirs.firstChild.has_value() ||
            ours.nextSibling.has_value() != theirs.nextSibling.has_value())
            return false;
        if (ours.firstChild)
            pending.emplace_back(*ours.firstChild, *theirs.firstChild);
        if (ours.nextSibling)
            pending.emplace_back(*ours.nextSibling, *theirs.nextSibling);
    }
    return true;
}

} // namespace kifolio
