#include "core/fairy/fairy_rules.h"

#include "core/fairy/fairy_position.h"
#include "core/fairy/fen.h"
#include "core/fairy/movegen.h"

namespace kifolio::fairy {
namespace {

RulesSpec specOf(const Variant& variant)
{
    RulesSpec spec{.id = variant.id, .variant = variant.name, .family = variant.family, .board = {variant.size}};
    for (int file = 0; file < variant.size.files; ++file)
        spec.board.fileLabels.push_back(fileName(file));
    for (int rank = 0; rank < variant.size.ranks; ++rank)
        spec.board.rankLabels.push_back(variant.rankName(rank));
    for (const Kind& kind : variant.kinds)
        spec.pieces.push_back({kind.name, kind.letter, kind.isPawn, kind.isRoyal});
    return spec;
}

} // namespace

FairyRules::FairyRules(Variant variant)
    : Rules(specOf(variant)), variant_(std::move(variant)), start_(parseFen(variant_, variant_.start)->setup)
{
}

Result<ExactPosition> FairyRules::parseSetup(std::string_view text) const
{
    return parseFen(variant_, text);
}

std::string FairyRules::setupText(const Setup& setup) const
{
    return fenText(variant_, setup);
}

Result<std::unique_ptr<Position>> FairyRules::positionFrom(const Setup& setup) const
{
    if (const auto checked = checkSetup(variant_, setup); !checked)
        return passOn(checked);
    return std::make_unique<FairyPosition>(*this, Board(variant_, setup));
}

Result<> FairyRules::checkPossible(const Setup& setup) const
{
    if (const auto checked = checkSetup(variant_, setup); !checked)
        return passOn(checked);
    if (!variant_.checksMoves)
        return {};
    const Board board(variant_, setup);
    for (const Side side : {Side::White, Side::Black}) {
        if (board.king(side) == noCell && Board(variant_, start_).king(side) != noCell)
            return failure("{} has no king", side == Side::White ? "White" : "Black");
    }
    for (const auto& [square, piece] : setup.men) {
        const Kind& kind = variant_.kind(piece.type);
        if (!kind.confines.empty() && !variant_.isIn(kind.confines, piece.side, variant_.cellOf(square)))
            return failure("the {} cannot stand on {}", kind.name, squareName(square));
    }
    if (isInCheck(board, opponent(setup.turn)))
        return failure("the side that is not to move is in check");
    return {};
}

SetupChoices FairyRules::choicesFor(const Setup& setup) const
{
    SetupChoices choices;
    for (const Side side : {Side::White, Side::Black}) {
        const auto home = variant_.castlerHomes[static_cast<std::size_t>(side)];
        if (!home)
            continue;
        const int shortWay = 2 * home->file >= variant_.size.files - 1 ? 1 : -1;
        choices.rights.push_back({side, "O-O", outermostRook(variant_, setup, side, shortWay)});
        choices.rights.push_back({side, "O-O-O", outermostRook(variant_, setup, side, -shortWay)});
    }
    if (!variant_.hasRights || !checkSetup(variant_, setup))
        return choices;
    choices.enPassant.emplace();
    const Side mover = opponent(setup.turn);
    const int ahead = mover == Side::White ? 1 : -1;
    for (const auto& [square, piece] : setup.men) {
        if (piece.side != mover || !variant_.contains(square.file, square.rank - 2 * ahead) ||
            !variant_.isIn(variant_.kind(piece.type).home, mover,
                           variant_.cellAt(square.file, square.rank - 2 * ahead)))
            continue;
        Setup tried = setup;
        tried.enPassant = Square{square.file, static_cast<std::uint8_t>(square.rank - ahead)};
        if (FairyPosition(*this, Board(variant_, tried)).setup().enPassant)
            choices.enPassant->push_back(*tried.enPassant);
    }
    return choices;
}

} // namespace kifolio::fairy
