#include "ui/explorer/own_move.h"

#include "core/rules/rules.h"
#include "core/rules/symmetry.h"

#include <algorithm>

namespace kifolio::ui {

Move asTheGamePlays(const Move& move, const Position& position, const GameTree& tree, NodeId node)
{
    const BoardSize size = position.rules().board().size;
    for (const Symmetry symmetry : allSymmetries) {
        Move image = Orientation{symmetry}.map(move, size);
        if (symmetry.map(size) != size || !tree.childWith(node, image))
            continue;
        const Setup setup = position.setup();
        const auto hasTwin = [&](const PlacedPiece& man) {
            return setup.at(symmetry.map(man.square, size)) == man.piece;
        };
        if (std::ranges::all_of(setup.men, hasTwin))
            return image;
    }
    return move;
}

} // namespace kifolio::ui
