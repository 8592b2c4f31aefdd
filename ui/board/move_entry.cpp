#include "ui/board/move_entry.h"

#include "core/variants/piece_moves.h"
#include "core/variants/unchecked.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace kifolio::ui {
namespace {

std::vector<Square> squaresAlong(const std::vector<Leg>& legs)
{
    std::vector<Square> squares;
    for (const Leg& leg : legs) {
        if (leg.from && (squares.empty() || squares.back() != *leg.from))
            squares.push_back(*leg.from);
        squares.push_back(leg.to);
    }
    return squares;
}

} // namespace

MoveEntry::MoveEntry(const Position& position)
    : rules_(position.rules()), isFree_(isUnchecked(rules_)), standing_(position.setup())
{
    std::vector<Route> others;
    for (const Move& move : position.legalMoves()) {
        // A drop begins in the hand, not on a square.
        if (move.piece && !move.legs.empty() && !move.legs.front().from)
            continue;
        for (const std::vector<Leg>& gesture : position.gestures(move))
            (gesture == move.legs ? routes_ : others).push_back({squaresAlong(gesture), move});
    }
    // Where two moves can be traced alike, the one whose own legs these are comes first and wins.
    routes_.insert(routes_.end(), others.begin(), others.end());
}

std::vector<Square> MoveEntry::squaresThatLeadOn() const
{
    return nextSquaresOfRoutes(2);
}

std::vector<Square> MoveEntry::nextSquares() const
{
    return nextSquaresOfRoutes(1);
}

std::vector<Square> MoveEntry::nextSquaresOfRoutes(std::size_t leastLeft) const
{
    std::vector<Square> squares;
    for (const Route& route : routes_) {
        if (route.squares.size() >= picked_.size() + leastLeft && followsPicks(route))
            squares.push_back(route.squares[picked_.size()]);
    }
    std::ranges::sort(squares);
    squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
    return squares;
}

bool MoveEntry::leadsTo(Square square, Manner manner) const
{
    if (picked_.empty() || picked_.back() == square || manner.isRefused)
        return false;
    // A click on another piece of one's own lifts that one.
    const auto there = standing_.at(square);
    const bool isOwn = there && there->side == standing_.turn;
    return canPick(square) || manner.isVouched || (isFree_ && !isOwn);
}

std::vector<Move> MoveEntry::pick(Square square, Manner manner)
{
    if (!picked_.empty() && picked_.back() == square) {
        std::vector<Move> moves = completeMoves();
        if (!legs_.empty() && !manner.goesOn)
            moves = {Move{standing_.turn, legs_}};
        if (moves.empty() && manner.asksPiece && picked_.size() == 1 && legs_.empty()) {
            moves = withEachPiece({standing_.turn, {{square, square}}});
            moves.erase(moves.begin());
            return moves;
        }
        if (moves.empty())
            picked_.clear();
        return manner.asksPiece && moves.size() == 1 ? withEachPiece(moves.front()) : moves;
    }
    if (!leadsTo(square, manner))
        return lift(square, manner);
    const bool leadsOn = std::ranges::binary_search(squaresThatLeadOn(), square);
    if (!canPick(square) || manner.asksPiece || (manner.goesOn && !leadsOn))
        return goFreely(square, manner);
    picked_.push_back(square);
    return leadsOn ? std::vector<Move>{} : completeMoves();
}

std::vector<Move> MoveEntry::lift(Square square, Manner manner)
{
    picked_.clear();
    const auto piece = standing_.at(square);
    if (!piece && manner.asksPiece) {
        picked_ = {square};
        Move move{standing_.turn, legs_};
        move.legs.push_back({std::nullopt, square});
        std::vector<Move> moves = withEachPiece(move);
        moves.erase(moves.begin());
        return moves;
    }
    if (canPick(square)) {
        picked_ = {square};
        return nextSquares().empty() ? completeMoves() : std::vector<Move>{};
    }
    // A hole is part of the board.
    if (piece && rules_.kindOf(piece->type).letter == "*")
        return {};
    const bool isOwn = piece && piece->side == standing_.turn;
    // The other side's pieces move only in a turn of several legs.
    if ((isOwn && (isFree_ || manner.liftsAny)) || (piece && isFree_ && (manner.goesOn || !legs_.empty())))
        picked_ = {square};
    return {};
}

std::vector<Move> MoveEntry::goFreely(Square square, Manner manner)
{
    const auto piece = standing_.at(picked_.front());
    picked_.push_back(square);
    Move move{standing_.turn, legs_};
    for (std::size_t stop = 1; stop < picked_.size(); ++stop)
        move.legs.push_back({picked_[stop - 1], picked_[stop]});
    if (!manner.goesOn) {
        const int lastRank = standing_.turn == Side::White ? rules_.board().size.ranks - 1 : 0;
        const bool promotes =
            !manner.isVouched && piece && rules_.kindOf(piece->type).isPawn && square.rank == lastRank;
        return manner.asksPiece || promotes ? withEachPiece(move) : std::vector{move};
    }
    for (const Square stop : picked_)
        standing_.place({stop, stop == square ? piece : std::nullopt});
    legs_ = std::move(move.legs);
    picked_ = {square};
    routes_.clear();
    return {};
}

std::vector<Move> MoveEntry::withEachPiece(const Move& move) const
{
    std::set<PieceType> types;
    for (const Setup& setup : {rules_.initialSetup(), standing_}) {
        for (const PlacedPiece& man : setup.men)
            types.insert(man.piece.type);
        for (const Piece piece : setup.hands)
            types.insert(piece.type);
    }
    const std::optional<Piece> standing = move.legs.back().from ? standing_.at(picked_.front()) : std::nullopt;
    const bool isDrop = !standing;
    const PieceType mover = standing.value_or(Piece{}).type;
    const std::string promoted = isDrop ? "*" : '+' + rules_.kindOf(mover).letter;
    const auto special = std::ranges::find(rules_.pieces(), promoted, &PieceKind::letter);
    if (special != rules_.pieces().end())
        types.insert(static_cast<PieceType>(special - rules_.pieces().begin()));
    for (const PieceType type : isDrop ? std::vector{PieceType{}} : promotionsOf(rules_, mover))
        types.insert(type);
    std::vector<Move> moves{{move.side, move.legs}};
    for (const PieceType type : std::views::reverse(types)) {
        if (standsOnBoard(rules_, type) && (isDrop || (mover != type && rules_.kindOf(type).letter != "*")))
            moves.push_back({move.side, move.legs, type});
    }
    return moves;
}

bool MoveEntry::followsPicks(const Route& route) const
{
    return std::ranges::mismatch(picked_, route.squares).in1 == picked_.end();
}

bool MoveEntry::canPick(Square square) const
{
    return std::ranges::binary_search(nextSquares(), square);
}

std::vector<Move> MoveEntry::completeMoves() const
{
    std::vector<Move> moves;
    for (const Route& route : routes_) {
        if (route.squares == picked_ && std::ranges::find(moves, route.move.piece, &Move::piece) == moves.end())
            moves.push_back(route.move);
    }
    // Rules list their pieces from weak to strong, and the strongest is the likeliest choice.
    std::ranges::sort(moves, std::greater{}, &Move::piece);
    return moves;
}

} // namespace kifolio::ui
