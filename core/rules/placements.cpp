#include "core/rules/placements.h"

#include <set>

namespace kifolio {

std::vector<Placement> placementsBetween(const Setup& from, const Setup& to)
{
    std::set<Square> squares;
    for (const Setup* setup : {&from, &to}) {
        for (const PlacedPiece& man : setup->men)
            squares.insert(man.square);
    }
    std::vector<Placement> placements;
    for (const Square square : squares) {
        if (from.at(square) != to.at(square))
            placements.push_back({square, to.at(square)});
    }
    return placements;
}

} // namespace kifolio
