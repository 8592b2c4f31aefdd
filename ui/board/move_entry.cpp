#include "ui/board/move_entry.h"

#include <algorithm>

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
    std::vector<Square> squares;
    for (const Route& route : routes_) {
        if (route.squares.size() > picked_.size() + 1 && followsPicks(route))
            squares.push_back(route.squares[picked_.size()]);
    }
    std::ranges::sort(squares);
    squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
    return squares;
}

std::vector<Square> MoveEntry::nextSquares() const
{
    std::vector<Square> squares;
    for (const Route& route : routes_) {
        if (route.squares.size() > picked_.size() && followsPicks(route))
            squares.push_back(route.squares[picked_.size()]);
    }
    std::ranges::sort(squares);
    squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
    return squares;
}

std::vector<Move> MoveEntry::pick(Square square)
{
    if (!picked_.empty() && picked_.back() == square) {
        std::vector<Move> moves = completeMoves();
        if (moves.empty())
            picked_.clear();
        return moves;
    }
    if (!canPick(square))
        picked_.clear();
    if (!canPick(square))
        return {};
    picked_.push_back(square);
    return nextSquares().empty() ? completeMoves() : std::vector<Move>{};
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
