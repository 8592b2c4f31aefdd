#pragma once

#include "core/rules/move.h"
#include "core/tree/comment.h"

#include <span>
#include <utility>

namespace kifolio {

enum class NodeId : std::uint32_t {};

constexpr NodeId rootNode{0};

constexpr std::size_t indexOf(NodeId id)
{
    return static_cast<std::size_t>(id);
}

/// A numeric annotation glyph of PGN: 1 is "!", 14 is "White is slightly better".
enum class Nag : std::uint8_t {};

/// Something that a file said about a node and that has no field of its own. It is kept and written back.
struct Property {
    std::string name;
    std::vector<std::string> values;
    bool operator==(const Property&) const = default;
};

struct Annotations {
    std::vector<Comment> comments; ///< In file order. The root's are all AfterMove.
    std::vector<Nag> nags;
    std::vector<Property> properties;
    bool operator==(const Annotations&) const = default;

    [[nodiscard]] bool empty() const { return comments.empty() && nags.empty() && properties.empty(); }
    /// Those of the property with this name; none if there is no such property.
    [[nodiscard]] std::span<const std::string> values(std::string_view name) const;
    /// Replaces or adds the property, or without values removes it.
    void setValues(std::string_view name, std::vector<std::string> values);
};

/// A game's moves and variations as a flat array. Ids are stable, and a parent's id is below its children's.
/// A node's first child continues its line; the others are variations.
class GameTree {
public:
    GameTree() : nodes_(1) {}

    /// Every id is below this. In a tree that has been edited, it counts the dropped nodes too.
    [[nodiscard]] std::size_t size() const { return nodes_.size(); }
    /// Whether the node can be reached from the root.
    [[nodiscard]] bool contains(NodeId id) const;
    [[nodiscard]] const Step& step(NodeId id) const { return node(id).step; }
    [[nodiscard]] const Annotations& annotations(NodeId id) const { return node(id).annotations; }
    [[nodiscard]] Annotations& annotations(NodeId id) { return nodes_[indexOf(id)].annotations; }

    [[nodiscard]] std::optional<NodeId> parent(NodeId id) const { return node(id).parent; }
    [[nodiscard]] std::optional<NodeId> firstChild(NodeId id) const { return node(id).firstChild; }
    [[nodiscard]] std::optional<NodeId> nextSibling(NodeId id) const { return node(id).nextSibling; }
    [[nodiscard]] std::vector<NodeId> children(NodeId id) const;
    [[nodiscard]] std::optional<NodeId> childWith(NodeId id, const Move& move) const;

    /// From the root to the node, both included.
    [[nodiscard]] std::vector<NodeId> pathTo(NodeId id) const;
    /// The node, its first child, that one's first child, and so on.
    [[nodiscard]] std::vector<NodeId> lineFrom(NodeId id) const;
    [[nodiscard]] std::vector<NodeId> mainLine() const { return lineFrom(rootNode); }

    /// Adds a last child.
    NodeId addChild(NodeId parent, Step step);
    /// Orders the node's children. One that is left out is dropped with all below it, but keeps its id, its parent and
    /// its content, so that a later call can bring it back.
    void setChildren(NodeId id, std::span<const NodeId> children);
    void setStep(NodeId id, Step step) { nodes_[indexOf(id)].step = std::move(step); }
    /// Leaves the node with an empty step.
    [[nodiscard]] Step takeStep(NodeId id) { return std::exchange(nodes_[indexOf(id)].step, {}); }
    void reserve(std::size_t nodes) { nodes_.reserve(nodes); }

    /// Equal in shape and content, whatever the ids.
    bool operator==(const GameTree& other) const;

private:
    struct Node {
        Step step;
        Annotations annotations;
        std::optional<NodeId> parent;
        std::optional<NodeId> firstChild;
        std::optional<NodeId> lastChild;
        std::optional<NodeId> nextSibling;
        bool isDropped = false;
    };

    [[nodiscard]] const Node& node(NodeId id) const { return nodes_[indexOf(id)]; }

    std::vector<Node> nodes_;
};

} // namespace kifolio
