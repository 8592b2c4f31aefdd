#pragma once

#include "core/rules/symmetry.h"

#include <span>

namespace kifolio {

/// A rectangle of squares.
struct Region {
    Square origin; ///< The lower left one.
    BoardSize size;
    bool operator==(const Region&) const = default;

    /// From two opposite corners, in any order.
    [[nodiscard]] static Region between(Square one, Square other);

    [[nodiscard]] constexpr bool contains(Square square) const
    {
        return square.file >= origin.file && square.file < origin.file + size.files && square.rank >= origin.rank &&
               square.rank < origin.rank + size.ranks;
    }
};

struct Edges {
    bool left = false;
    bool right = false;
    bool bottom = false;
    bool top = false;
    bool operator==(const Edges&) const = default;

    [[nodiscard]] static Edges touchedBy(Region region, BoardSize board);
    [[nodiscard]] bool any() const { return left || right || bottom || top; }
    [[nodiscard]] bool all() const { return left && right && bottom && top; }
    [[nodiscard]] bool holdCorner() const { return (left || right) && (bottom || top); }
};

/// A rectangle of stones and empty points, to be found however it is turned or mirrored.
struct Shape {
    enum class Point : std::uint8_t { White, Black, Empty, Anything };
    Region region;             ///< Where the user drew it. Hits and continuations are mapped to there.
    std::vector<Point> points; ///< Rank by rank, from the bottom.
    Edges edges;               ///< Those of its sides that must lie on the board's edge. The others may.
    std::optional<Side> turn;
    bool eitherColour = false;
    bool operator==(const Shape&) const = default;

    /// `local` counts from the region's origin.
    [[nodiscard]] Point at(Square local) const { return points[local.rank * region.size.files + local.file]; }
    /// Its stones where the user drew them, sorted.
    [[nodiscard]] std::vector<PlacedPiece> stones() const;
};

constexpr Shape::Point pointOf(Side side)
{
    return static_cast<Shape::Point>(side);
}

/// What stands in the region of a board, held to the edges that the region touches.
[[nodiscard]] Shape shapeIn(const Setup& setup, BoardSize board, Region region);

/// One way in which a shape can lie on a game's board.
struct ShapeForm {
    Shape shape;                   ///< Its region starts at 0, 0.
    std::vector<Orientation> ways; ///< Unshifted, each turns this form back into the shape; several if it is symmetric.
};

/// The distinct forms, 16 at most. The first is the shape as drawn, so its ways are the shape's own symmetries.
[[nodiscard]] std::vector<ShapeForm> formsOf(const Shape& shape);

/// The squares where the form's origin may lie on this board; of no size if it does not fit.
[[nodiscard]] Region originsOf(const ShapeForm& form, BoardSize board);

struct ShapePlace {
    const ShapeForm* form = nullptr;
    Region region; ///< On the game's board.
};

/// The plain meaning of a shape: where it stands in a position, by form, then rank, then file.
[[nodiscard]] std::vector<ShapePlace> placesOf(std::span<const ShapeForm> forms, const Setup& setup, BoardSize board);

/// Of moves that a shape's symmetries make alike, the one with the lowest value stands for all: Black's, then the
/// one furthest right, then the highest.
constexpr std::uint32_t moveOrder(Side side, Square square)
{
    return (side == Side::White ? 1U << 16 : 0U) | (0xFFU - square.file) << 8 | (0xFFU - square.rank);
}

/// The way, with the offsets that bring this place of a board to the region that starts at `origin`.
[[nodiscard]] Orientation shiftedOnto(Orientation way, Region place, BoardSize board, Square origin);

/// Maps the place onto the shape's region, and the move played next onto the one that stands for its like.
[[nodiscard]] Orientation orientationOf(const Shape& shape, ShapePlace place, BoardSize board,
                                        const std::optional<Move>& next);

} // namespace kifolio
