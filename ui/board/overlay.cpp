#include "ui/board/overlay.h"

#include "core/variants/definitions.h"
#include "ui/document/game_cursor.h"

#include <algorithm>

namespace kifolio::ui {
namespace {

std::optional<Square> squarePlacedOn(const Step& step)
{
    if (!step.move || step.move->legs.empty() || step.move->legs.back().from)
        return std::nullopt;
    return step.move->legs.back().to;
}

std::vector<Overlay::NextMove> nextMovesAt(const GameTree& tree, NodeId node)
{
    std::vector<Overlay::NextMove> moves;
    for (const NodeId child : tree.children(node)) {
        if (const auto square = squarePlacedOn(tree.step(child))) {
            moves.push_back(
                {*square, tree.step(child).move->side, child == tree.firstChild(node), moveClass(tree, child)});
        }
    }
    return moves;
}

} // namespace

bool Overlay::shows(Square square) const
{
    return markup.view.empty() || std::ranges::binary_search(markup.view, square);
}

Overlay overlayAt(const GameCursor& cursor, const BoardOptions& options)
{
    const Game& game = cursor.game();
    const NodeId node = cursor.node();
    // A piece from a hand has a picture, which a mark would cover.
    const bool isFromHand = game.info.rules && lookOf(*game.info.rules).hasHands;
    Overlay overlay{.lastPlaced = isFromHand ? std::nullopt : squarePlacedOn(game.tree.step(node)),
                    .hasCoordinates = options.coordinates || showsCoordinates(game.tree, node)};
    if (cursor.shownBoard().grid != BoardSpec::Grid::Intersections)
        return overlay;
    overlay.markup = markupAt(game, node);
    overlay.numbers = numberedStones(game, node, options.moveNumbers);
    if (options.nextMoves && !hidesChildMoves(cursor.fileInfo().type))
        overlay.nextMoves = nextMovesAt(game.tree, node);
    return overlay;
}

} // namespace kifolio::ui
