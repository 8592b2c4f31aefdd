#include "core/rules/keys.h"

#include "core/rules/rules.h"

#include <algorithm>

namespace kifolio {

Key keys::position(const Setup& setup)
{
    Key key = setup.turn == Side::Black ? of(Feature::BlackToMove, {}, {}) : 0;
    for (const PlacedPiece& man : setup.men)
        key += of(Feature::Man, man.piece, man.square);
    for (const Piece piece : setup.hands)
        key += of(Feature::Held, piece, {});
    for (const Square square : setup.unmoved)
        key += of(Feature::Unmoved, {}, square);
    return setup.enPassant ? key + of(Feature::EnPassant, {}, *setup.enPassant) : key;
}

Key keys::pawns(std::span<const PlacedPiece> men, const Rules& rules)
{
    Key key = 0;
    for (const PlacedPiece& man : men) {
        if (rules.kindOf(man.piece.type).isPawn)
            key += of(Feature::Man, man.piece, man.square);
    }
    return key;
}

Key keys::material(std::span<const Piece> pieces)
{
    Key key = 0;
    for (const Piece piece : pieces)
        key += of(Feature::Material, piece, {});
    return key;
}

std::vector<Piece> piecesOf(std::span<const PlacedPiece> men)
{
    std::vector<Piece> pieces(men.size());
    std::ranges::transform(men, pieces.begin(), &PlacedPiece::piece);
    std::ranges::sort(pieces);
    return pieces;
}

} // namespace kifolio
