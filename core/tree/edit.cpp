#include "core/tree/edit.h"

namespace kifolio {
namespace {

struct EditApplier {
    Game& game;

    Edit operator()(SetAnnotations& edit) const
    {
        std::swap(game.tree.annotations(edit.node), edit.annotations);
        return std::move(edit);
    }
    Edit operator()(SetStep& edit) const
    {
        SetStep inverse{edit.node, game.tree.takeStep(edit.node)};
        game.tree.setStep(edit.node, std::move(edit.step));
        return inverse;
    }
    Edit operator()(const SetChildren& edit) const
    {
        SetChildren inverse{edit.node, game.tree.children(edit.node)};
        game.tree.setChildren(edit.node, edit.children);
        return inverse;
    }
    Edit operator()(GameInfo& info) const { return std::exchange(game.info, std::move(info)); }
    Edit operator()(GameTree& tree) const { return std::exchange(game.tree, std::move(tree)); }
};

} // namespace

Edit applyEdit(Game& game, Edit edit)
{
    return std::visit(EditApplier{game}, edit);
}

std::vector<Edit> applyEdits(Game& game, std::vector<Edit> edits)
{
    std::vector<Edit> inverse;
    inverse.reserve(edits.size());
    for (; !edits.empty(); edits.pop_back())
        inverse.push_back(applyEdit(game, std::move(edits.back())));
    return inverse;
}

NodeId GameEditor::addChild(NodeId parent, Step step)
{
    inverse_.emplace_back(SetChildren{parent, tree().children(parent)});
    return game_.tree.addChild(parent, std::move(step));
}

void GameEditor::setChildren(NodeId node, std::vector<NodeId> children)
{
    if (children != tree().children(node))
        inverse_.push_back(applyEdit(game_, SetChildren{node, std::move(children)}));
}

void GameEditor::setStep(NodeId node, Step step)
{
    if (step != tree().step(node))
        inverse_.push_back(applyEdit(game_, SetStep{node, std::move(step)}));
}

void GameEditor::setAnnotations(NodeId node, Annotations annotations)
{
    if (annotations != tree().annotations(node))
        inverse_.push_back(applyEdit(game_, SetAnnotations{node, std::move(annotations)}));
}

void GameEditor::setInfo(GameInfo info)
{
    if (info != game_.info)
        inverse_.push_back(applyEdit(game_, std::move(info)));
}

void GameEditor::setTree(GameTree tree)
{
    if (tree != game_.tree)
        inverse_.push_back(applyEdit(game_, std::move(tree)));
}

} // namespace kifolio
