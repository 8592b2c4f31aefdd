#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

namespace kifolio {

enum class Side : std::uint8_t { White, Black };

constexpr Side opponent(Side side)
{
    return side == Side::White ? Side::Black : Side::White;
}

/// A cell or an intersection. File 0 is on the left and rank 0 at the bottom of an unflipped board.
struct Square {
    std::uint8_t file = 0;
    std::uint8_t rank = 0;
    auto operator<=>(const Square&) const = default;
};

/// An index into Rules::pieces().
enum class PieceType : std::uint16_t {};

struct Piece {
    Side side = Side::White;
    PieceType type{};
    auto operator<=>(const Piece&) const = default;
};

/// One stretch of a move. A stone or a drop has no origin.
struct Leg {
    std::optional<Square> from;
    Square to;
    bool operator==(const Leg&) const = default;
};

/// One turn, as the player's choices only: what is captured, and where a castling rook goes, follow from the rules.
struct Move {
    Side side = Side::White;
    std::vector<Leg> legs;          ///< None for a pass.
    std::optional<PieceType> piece; ///< What is promoted to, dropped or gated.
    bool operator==(const Move&) const = default;
};

/// Sets a square outright: to a piece, or to empty.
struct Placement {
    Square square;
    std::optional<Piece> piece;
    bool operator==(const Placement&) const = default;
};

/// What one node of a record does to the board: first the placements, then the move, then the change of turn.
struct Step {
    std::optional<Move> move;
    std::vector<Placement> placements;
    std::optional<Side> turn;
    bool operator==(const Step&) const = default;
};

} // namespace kifolio
