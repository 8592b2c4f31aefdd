#include "ui/document/game_cursor.h"

#include "core/variants/registry.h"

#include <algorithm>

namespace kifolio::ui {

GameCursor::GameCursor(QObject* parent) : QObject(parent)
{
    setGame(newGame(defaultRules()));
}

void GameCursor::setGame(Game game, NodeId node)
{
    game_ = std::move(game);
    recorded_.reset();
    node_ = indexOf(node) < game_.tree.size() ? node : rootNode;
    position_ = positionAt(game_, node_);
    transition_.reset();
    emit gameChanged();
    emit positionChanged();
}

void GameCursor::goTo(NodeId node)
{
    if (node == node_ || indexOf(node) >= game_.tree.size())
        return;
    moveTo(node);
    emit positionChanged();
}

void GameCursor::moveTo(NodeId node)
{
    const GameTree& tree = game_.tree;
    transition_.reset();
    if (position_ && tree.parent(node) == node_) {
        transition_ = position_->apply(tree.step(node));
    } else {
        position_ = positionAt(game_, node);
        if (position_ && tree.parent(node_) == node) {
            transition_ = position_->clone()->apply(tree.step(node_));
            std::ranges::reverse(transition_->slides);
            for (Transition::Slide& slide : transition_->slides)
                std::swap(slide.from, slide.to);
        }
    }
    node_ = node;
}

void GameCursor::forward()
{
    goTo(game_.tree.firstChild(node_).value_or(node_));
}

void GameCursor::back()
{
    goTo(game_.tree.parent(node_).value_or(node_));
}

void GameCursor::toStart()
{
    goTo(rootNode);
}

void GameCursor::toEnd()
{
    goTo(game_.tree.lineFrom(node_).back());
}

void GameCursor::previousVariation()
{
    const auto before = game_.tree.parent(node_);
    if (!before)
        return;
    const std::vector<NodeId> alternatives = game_.tree.children(*before);
    if (const auto current = std::ranges::find(alternatives, node_); current != alternatives.begin())
        goTo(*std::prev(current));
}

void GameCursor::nextVariation()
{
    const GameTree& tree = game_.tree;
    const auto before = tree.parent(node_);
    if (before && tree.children(*before).size() > 1)
        goTo(tree.nextSibling(node_).value_or(node_));
    else if (const auto next = tree.firstChild(node_))
        goTo(tree.nextSibling(*next).value_or(node_));
}

void GameCursor::play(const Move& move)
{
    if (const auto existing = game_.tree.childWith(node_, move)) {
        goTo(*existing);
        return;
    }
    if (!position_ || !position_->isLegal(move))
        return;
    if (!recorded_)
        recorded_ = game_.tree;
    moveTo(game_.tree.addChild(node_, {.move = move}));
    emit treeChanged();
    emit positionChanged();
}

void GameCursor::discardTriedMoves()
{
    if (!recorded_)
        return;
    NodeId kept = node_;
    while (isTried(kept))
        kept = *game_.tree.parent(kept);
    const bool moves = kept != node_;
    if (moves)
        moveTo(kept);
    game_.tree = std::move(*recorded_);
    recorded_.reset();
    emit treeChanged();
    if (moves)
        emit positionChanged();
}

} // namespace kifolio::ui
