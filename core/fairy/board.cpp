#include "core/fairy/board.h"

#include "core/fairy/other_games.h"

namespace kifolio::fairy {

int distance(const Variant& variant, Cell a, Cell b)
{
    const Square one = variant.squareOf(a);
    const Square other = variant.squareOf(b);
    return std::max(std::abs(one.file - other.file), std::abs(one.rank - other.rank));
}

Board::Board(const Variant& variant, const Setup& setup)
    : variant_(&variant), men_(variant.cellCount()), turn_(setup.turn), quietPlies_(setup.quietPlies),
      moveNumber_(setup.moveNumber)
{
    for (const auto& [square, piece] : setup.men)
        put(variant.cellOf(square), Man(piece.side, piece.type, variant.kind(piece.type).isWall));
    if (variant.hands != Variant::Hands::None || variant.checksToWin > 0) {
        hands_.resize(2 * variant.kinds.size());
        for (const Piece piece : setup.hands)
            hold(piece.side, piece.type, 1);
    }
    if (setup.enPassant && variant.size.contains(*setup.enPassant))
        enPassant_ = variant.cellOf(*setup.enPassant);

    for (const Square square : setup.unmoved) {
        const Man man = at(square.file, square.rank);
        const auto home = variant.castlerHomes[static_cast<std::size_t>(man.side())];
        if (!man || !home || home->rank != square.rank)
            continue;
        men_[variant.cellOf(square)].setUnmoved(true);
        // Only where it may gate does a setup name the king.
        for (int file = 0; file < variant.size.files && !mayGate(man.side()); ++file) {
            const Cell cell = variant.cellAt(file, square.rank);
            if (at(cell).is(man.side()) && kindAt(cell).gait.castlingStep > 0)
                men_[cell].setUnmoved(true);
        }
    }
    dropIdleRights();
}

Setup Board::setup() const
{
    Setup setup{.turn = turn_, .quietPlies = quietPlies_, .moveNumber = moveNumber_};
    setup.men.reserve(men_.size() / 2);
    for (Cell cell = 0; cell < variant_->cellCount(); ++cell) {
        const Man man = men_[cell];
        if (!man)
            continue;
        setup.men.push_back({variant_->squareOf(cell), man.piece()});
        if (man.isUnmoved() && (kindAt(cell).gait.castlingStep == 0 || mayGate(man.side())))
            setup.unmoved.push_back(setup.men.back().square);
    }
    for (const Side side : {Side::White, Side::Black}) {
        for (std::size_t index = 0; index < hands_.size() / 2; ++index) {
            const auto type = static_cast<PieceType>(index);
            setup.hands.insert(setup.hands.end(), held(side, type), {side, type});
        }
    }
    if (enPassant_ != noCell)
        setup.enPassant = variant_->squareOf(enPassant_);
    return setup;
}

Key Board::key() const
{
    Key key = scrambled(Key{enPassant_} << 1 | static_cast<Key>(turn_));
    for (std::size_t cell = 0; cell < men_.size(); ++cell)
        key += men_[cell] ? scrambled((cell + 1) << 32 | men_[cell].bits()) : 0;
    for (const std::uint16_t count : hands_)
        key = scrambled(key + count);
    return key;
}

int Board::count(Side side) const
{
    return static_cast<int>(std::ranges::count_if(men_, [&](Man man) { return man.is(side); }));
}

Cell Board::castler(Side side) const
{
    const auto home = variant_->castlerHomes[static_cast<std::size_t>(side)];
    for (int file = 0; home && file < variant_->size.files; ++file) {
        const Cell cell = variant_->cellAt(file, home->rank);
        if (at(cell).isUnmoved() && at(cell).is(side) && kindAt(cell).gait.castlingStep > 0)
            return cell;
    }
    return noCell;
}

Castling Board::castling(const Action& action) const
{
    const bool isReversed = kindAt(action.from).gait.castlingStep == 0;
    const Cell king = isReversed ? action.to : action.from;
    const Cell rook = isReversed ? action.from : action.to;
    // Wherever a shuffle has put the two, they end where they would from the usual start.
    const Square home = *variant_->castlerHomes[static_cast<std::size_t>(turn_)];
    const int way = rook > king ? 1 : -1;
    const int end = home.file + way * kindAt(king).gait.castlingStep;
    return {king, rook, variant_->cellAt(end, home.rank), variant_->cellAt(end - way, home.rank),
            (way > 0) == (2 * home.file >= variant_->size.files - 1)};
}

bool Board::mayGate(Side side) const
{
    if (variant_->hands != Variant::Hands::Gating)
        return false;
    for (auto index = static_cast<std::size_t>(side); index < hands_.size(); index += 2) {
        if (hands_[index] > 0)
            return true;
    }
    return false;
}

void Board::dropIdleRights()
{
    for (const Side side : {Side::White, Side::Black}) {
        const auto home = variant_->castlerHomes[static_cast<std::size_t>(side)];
        if (!home || mayGate(side))
            continue;
        const Cell king = castler(side);
        bool hasPartner = false;
        for (int file = 0; file < variant_->size.files; ++file) {
            const Cell cell = variant_->cellAt(file, home->rank);
            if (cell == king || !at(cell).isUnmoved() || !at(cell).is(side))
                continue;
            men_[cell].setUnmoved(king != noCell && kindAt(cell).letter == "R");
            hasPartner |= at(cell).isUnmoved();
        }
        if (king != noCell)
            men_[king].setUnmoved(hasPartner);
    }
}

void Board::put(Cell cell, Man man)
{
    for (Cell& king : kings_)
        king = king == cell ? noCell : king;
    men_[cell] = man;
    if (man && kindAt(cell).isRoyal)
        kings_[static_cast<std::size_t>(man.side())] = cell;
}

void Board::hold(Side side, PieceType type, int more)
{
    std::uint16_t& count = hands_[handIndex(side, type)];
    count = static_cast<std::uint16_t>(count + more);
}

void Board::play(const Action& action)
{
    ++quietPlies_;
    fallenLion_ = enPassant_ = noCell;
    if (action.form == Action::Form::Pass) {
        // Nothing moves.
    } else if (variant_->play != Variant::Play::Betza) {
        quietPlies_ = playOtherGame(*this, action) ? 0 : quietPlies_;
    } else if (action.form == Action::Form::Drop) {
        hold(turn_, *action.piece, -1);
        put(action.to, Man(turn_, *action.piece));
    } else {
        const bool gates = action.piece && variant_->hands == Variant::Hands::Gating && at(action.from).isUnmoved();
        Action own = action;
        if (gates)
            own.piece.reset();
        action.form == Action::Form::Castle ? castle(own) : move(own);
        if (gates) {
            hold(turn_, *action.piece, -1);
            put(action.from, Man(turn_, *action.piece));
        }
    }
    turn_ = opponent(turn_);
    moveNumber_ += turn_ == variant_->firstSide ? 1 : 0;
}

void Board::castle(const Action& action)
{
    const Castling cells = castling(action);
    const Man king(turn_, at(cells.king).type());
    const Man rook(turn_, at(cells.rook).type());
    put(cells.king, {});
    put(cells.rook, {});
    put(cells.kingEnd, king);
    put(cells.rookEnd, rook);
}

void Board::move(const Action& action)
{
    const Kind& mover = kindAt(action.from);
    PieceType type = action.piece.value_or(at(action.from).type());
    put(action.from, {});

    bool hasCaptured = false;
    const auto take = [&](Cell cell) {
        if (!at(cell))
            return;
        const Kind& victim = kindAt(cell);
        if (variant_->hands == Variant::Hands::Drops && !victim.isRoyal)
            hold(turn_, victim.inHand, 1);
        if (victim.isLion && !mover.isLion)
            fallenLion_ = cell;
        if (victim.isContagious && !mover.isRoyal)
            type = victim.promotions.empty() ? at(cell).type() : victim.promotions.front();
        hasCaptured = true;
        put(cell, {});
    };
    const int ahead = turn_ == Side::White ? 1 : -1;
    std::ranges::for_each(action.stops(), take);
    if (action.form == Action::Form::Trample)
        forEachBetween(*variant_, action.from, action.to, take);
    take(action.form == Action::Form::EnPassant ? static_cast<Cell>(action.to - ahead) : action.to);
    put(action.to, Man(turn_, type));

    if (action.form == Action::Form::DoubleStep)
        enPassant_ = static_cast<Cell>(action.to - ahead);
    if (hasCaptured || mover.isPawn)
        quietPlies_ = 0;
    if (hasCaptured && variant_->explodes)
        explode(action.to);
    if (variant_->royalty == Variant::Royalty::Capture)
        burn(action.to, mover.burns);
}

void Board::explode(Cell centre)
{
    put(centre, {});
    forEachAround(*variant_, centre, [&](Cell cell) {
        if (at(cell) && !at(cell).isWall() && !kindAt(cell).isPawn)
            put(cell, {});
    });
}

/// A fire demon that stands still burns first, so a piece that stops beside one burns nothing.
void Board::burn(Cell cell, bool isBurner)
{
    const Side enemy = opponent(turn_);
    forEachAround(*variant_, cell, [&](Cell beside) {
        if (at(beside).is(enemy) && kindAt(beside).burns)
            put(cell, {});
    });
    forEachAround(*variant_, cell, [&](Cell beside) {
        if (isBurner && at(cell) && at(beside).is(enemy))
            put(beside, {});
    });
}

} // namespace kifolio::fairy
