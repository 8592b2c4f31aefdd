#pragma once

#include "core/rules/rules.h"

namespace kifolio::ui {

/// Narrows a position's legal moves down by the squares that the player picks, one after another.
/// A stone takes one square, a chess move two, and a move of several legs one more for each leg.
/// With legality off, any other square takes the piece too.
class MoveEntry {
public:
    /// What comes with a pick besides its square.
    struct Manner {
        bool goesOn = false;    ///< The turn is not over after this leg.
        bool asksPiece = false; ///< The piece is to become another; on an empty square, one is to be put down.
        bool isVouched = false; ///< A guide allows the square, whatever the rules know.
        bool isRefused = false; ///< A guide forbids it.
        bool liftsAny = false;  ///< Even a piece without a known move.
    };

    explicit MoveEntry(const Position& position);

    [[nodiscard]] const std::vector<Square>& picked() const { return picked_; }
    [[nodiscard]] bool isFree() const { return isFree_; }
    /// The legs that are made, in a move that the rules do not know; and the men after them.
    [[nodiscard]] const std::vector<Leg>& legs() const { return legs_; }
    [[nodiscard]] const Setup& standing() const { return standing_; }
    /// Whether picking the square would take the lifted piece there.
    [[nodiscard]] bool leadsTo(Square square, Manner manner) const;
    /// The squares to which the rules lead next.
    [[nodiscard]] std::vector<Square> nextSquares() const;
    /// Those of them from which a move can go on.
    [[nodiscard]] std::vector<Square> squaresThatLeadOn() const;

    /// Takes the square as the next one, or else as the start of another move, or else starts afresh.
    /// Picking the last square again ends a move that could go on.
    /// Returns the moves that are now complete; if there are several, they differ in Move::piece.
    std::vector<Move> pick(Square square, Manner manner);
    /// The move as it is, and with each piece that the game is known to use.
    [[nodiscard]] std::vector<Move> withEachPiece(const Move& move) const;

private:
    struct Route {
        std::vector<Square> squares;
        Move move;
    };

    [[nodiscard]] bool followsPicks(const Route& route) const;
    /// Of those routes that have at least so many squares left to pick.
    [[nodiscard]] std::vector<Square> nextSquaresOfRoutes(std::size_t leastLeft) const;
    [[nodiscard]] bool canPick(Square square) const;
    [[nodiscard]] std::vector<Move> completeMoves() const;

    std::vector<Move> lift(Square square, Manner manner);
    std::vector<Move> goFreely(Square square, Manner manner);

    const Rules& rules_;
    bool isFree_;
    Setup standing_;
    std::vector<Route> routes_;
    std::vector<Square> picked_;
    std::vector<Leg> legs_;
};

} // namespace kifolio::ui
