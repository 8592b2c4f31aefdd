#include "ui/document/shown_moves.h"

#include "core/tree/reading_order.h"
#include "ui/document/game_cursor.h"

namespace kifolio::ui {

std::vector<ShownMove> shownMoves(const GameCursor& cursor)
{
    const Game& game = cursor.game();
    std::vector<ShownMove> shown(game.tree.size());
    if (!cursor.position())
        return shown;
    const auto name = [&](NodeId node, const Position& before) {
        const auto& move = game.tree.step(node).move;
        shown[indexOf(node)] = {before.moveNumber(), move ? cursor.shownLabel(*move, before) : QString()};
    };
    name(rootNode, **game.info.rules->startPosition(game.info.start));
    forEachPosition(game, [&](NodeId node, const Position& position) {
        for (auto child = game.tree.firstChild(node); child; child = game.tree.nextSibling(*child))
            name(*child, position);
        return true;
    });
    return shown;
}

} // namespace kifolio::ui
