#include "core/rules/pattern.h"

#include "core/rules/rules.h"

#include <algorithm>

namespace kifolio {
namespace {

bool holdsIn(const ExactPosition& wanted, const Setup& setup, const Rules& rules)
{
    return wanted.setup.men == setup.men && (rules.handsArePrisoners() || wanted.setup.hands == setup.hands) &&
           (wanted.detail < SetupDetail::Turn || wanted.setup.turn == setup.turn) &&
           (wanted.detail < SetupDetail::Rights || wanted.setup.unmoved == setup.unmoved) &&
           (wanted.detail < SetupDetail::EnPassant || wanted.setup.enPassant == setup.enPassant);
}

bool holdsIn(const Material& wanted, const Setup& setup, const Rules& /*rules*/)
{
    return wanted.pieces.size() == setup.men.size() && wanted.pieces == piecesOf(setup.men);
}

bool holdsIn(const Arrangement& wanted, const Setup& setup, const Rules& rules)
{
    const auto isPawn = [&](const PlacedPiece& man) { return rules.kindOf(man.piece.type).isPawn; };
    return std::ranges::includes(setup.men, wanted.men) &&
           (!wanted.noOtherPawns ||
            std::ranges::count_if(setup.men, isPawn) == std::ranges::count_if(wanted.men, isPawn));
}

bool holdsIn(const Shape& wanted, const Setup& setup, const Rules& rules)
{
    return !placesOf(formsOf(wanted), setup, rules.board().size).empty();
}

} // namespace

Pattern wholePosition(ExactPosition position, const Rules& rules)
{
    if (!rules.hasShapes())
        return position;
    Shape shape = shapeIn(position.setup, rules.board().size, {{}, rules.board().size});
    if (position.detail >= SetupDetail::Turn)
        shape.turn = position.setup.turn;
    return shape;
}

bool matches(const Pattern& pattern, const Setup& setup, const Rules& rules)
{
    return std::visit([&](const auto& wanted) { return holdsIn(wanted, setup, rules); }, pattern);
}

Pattern colourFlipped(const Pattern& pattern, BoardSize size)
{
    if (const auto* exact = std::get_if<ExactPosition>(&pattern))
        return ExactPosition{colourFlipped(exact->setup, size), exact->detail};
    if (const auto* material = std::get_if<Material>(&pattern))
        return Material{colourFlipped(Setup{.hands = material->pieces}, size).hands};
    if (const auto* shape = std::get_if<Shape>(&pattern)) {
        Shape either = *shape;
        either.eitherColour = true;
        return either;
    }
    const auto& arrangement = std::get<Arrangement>(pattern);
    return Arrangement{colourFlipped(Setup{.men = arrangement.men}, size).men, arrangement.noOtherPawns};
}

PatternKeys keysOf(const Pattern& pattern, const Rules& rules)
{
    PatternKeys found;
    if (const auto* exact = std::get_if<ExactPosition>(&pattern)) {
        found.pawns = keys::pawns(exact->setup.men, rules);
        found.material = keys::material(piecesOf(exact->setup.men));
        if (exact->detail == SetupDetail::EnPassant)
            found.position = keys::position(exact->setup);
    } else if (const auto* material = std::get_if<Material>(&pattern)) {
        found.material = keys::material(material->pieces);
    } else if (const auto* arrangement = std::get_if<Arrangement>(&pattern); arrangement && arrangement->noOtherPawns) {
        found.pawns = keys::pawns(arrangement->men, rules);
    }
    return found;
}

} // namespace kifolio
