#pragma once

#include "core/tree/game.h"

#include <variant>

namespace kifolio {

struct SetAnnotations {
    NodeId node;
    Annotations annotations;
};

struct SetStep {
    NodeId node;
    Step step;
};

struct SetChildren {
    NodeId node;
    std::vector<NodeId> children;
};

/// One change to a game. A GameInfo or a GameTree replaces the game's own.
using Edit = std::variant<SetAnnotations, SetStep, SetChildren, GameInfo, GameTree>;

/// Makes the change, and returns the edit that takes it back.
[[nodiscard]] Edit applyEdit(Game& game, Edit edit);

/// Makes the changes from the last to the first, and returns the edits that take them back in the same way.
[[nodiscard]] std::vector<Edit> applyEdits(Game& game, std::vector<Edit> edits);

/// Changes a game and remembers how to take it all back. Setting what is already so is no change.
class GameEditor {
public:
    explicit GameEditor(Game& game) : game_(game) {}

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const GameTree& tree() const { return game_.tree; }

    /// Adds a last child. The caller vouches that the step can be carried out there.
    NodeId addChild(NodeId parent, Step step);
    /// Reorders or drops children; see GameTree::setChildren.
    void setChildren(NodeId node, std::vector<NodeId> children);
    void setStep(NodeId node, Step step);
    void setAnnotations(NodeId node, Annotations annotations);
    void setInfo(GameInfo info);
    /// After this the ids of the old tree mean nothing.
    void setTree(GameTree tree);

    /// Calls change(Annotations&) on a copy of the node's, and sets that.
    void annotate(NodeId node, auto change)
    {
        Annotations annotations = tree().annotations(node);
        change(annotations);
        setAnnotations(node, std::move(annotations));
    }

    /// For applyEdits. Empty if nothing has changed.
    [[nodiscard]] std::vector<Edit> takeInverse() { return std::exchange(inverse_, {}); }

private:
    Game& game_;
    std::vector<Edit> inverse_;
};

} // namespace kifolio
