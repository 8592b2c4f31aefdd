#include "core/edit/setup_edits.h"

#include "core/edit/tags.h"
#include "core/rules/placements.h"

#include <cassert>

namespace kifolio {

NodeId setUpAt(GameEditor& editor, NodeId node, const Setup& wanted, std::optional<Side> turn)
{
    const Game& game = editor.game();
    if (game.tree.step(node).move) {
        Step step{.placements = placementsBetween(positionAt(game, node)->setup(), wanted), .turn = turn};
        return step == Step{} ? node : editor.addChild(node, std::move(step));
    }
    const auto parent = game.tree.parent(node);
    const auto before =
        parent ? positionAt(game, *parent) : std::move(*game.info.rules->startPosition(game.info.start));
    editor.setStep(node, {.placements = placementsBetween(before->setup(), wanted),
                          .turn = turn ? turn : game.tree.step(node).turn});
    return node;
}

std::string startText(const Rules& rules, const Setup& setup)
{
    return setup == rules.initialSetup() ? std::string() : rules.setupText(setup);
}

void setStart(GameEditor& editor, const Setup& setup)
{
    assert(!editor.tree().firstChild(rootNode));
    GameInfo info = editor.game().info;
    info.start = startText(*info.rules, setup);
    setTag(info.tags, "SetUp", info.start.empty() ? "" : "1");
    setTag(info.tags, "FEN", info.start);
    editor.setInfo(std::move(info));
}

} // namespace kifolio
