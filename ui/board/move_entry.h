#pragma once

#include "core/rules/position.h"

namespace kifolio::ui {

/// Narrows a position's legal moves down by the squares that the player picks, one after another.
/// A stone takes one square, a chess move two, and a move of several legs one more for each leg.
class MoveEntry {
public:
    explicit MoveEntry(const Position& position);

    [[nodiscard]] const std::vector<Square>& picked() const { return picked_; }
    /// The squares that may be picked next.
    [[nodiscard]] std::vector<Square> nextSquares() const;
    /// Those of them from which a move can go on.
    [[nodiscard]] std::vector<Square> squaresThatLeadOn() const;

    /// Takes the square as the next one, or else as the start of another move, or else starts afresh.
    /// Picking the last square again ends a move that could go on.
    /// Returns the moves that are now complete; if there are several, they differ in Move::piece.
    std::vector<Move> pick(Square square);

private:
    struct Route {
        std::vector<Square> squares;
        Move move;
    };

    [[nodiscard]] bool followsPicks(const Route& route) const;
    [[nodiscard]] bool canPick(Square square) const;
    [[nodiscard]] std::vector<Move> completeMoves() const;

    std::vector<Route> routes_;
    std::vector<Square> picked_;
};

} // namespace kifolio::ui
