#pragma once

#include "core/rules/setup.h"

#include <array>
#include <span>

namespace kifolio::go {

constexpr int smallestBoard = 2;
constexpr int largestBoard = 52;

/// An index into a goban, whose rows are ringed by a border.
using Point = std::uint16_t;

enum class Content : std::uint8_t { White, Black, Empty, Border };

constexpr Content stoneOf(Side side)
{
    return static_cast<Content>(side);
}

constexpr bool isStone(Content content)
{
    return content < Content::Empty;
}

constexpr Side sideOf(Content stone)
{
    return static_cast<Side>(stone);
}

/// Stones and their capture, without history. Once it has grown to a size it allocates nothing.
class Goban {
public:
    /// What a stone took off the board: the opponent's stones, or else its own chain. Valid until the next change.
    struct Removal {
        std::span<const Point> points;
        bool isSuicide = false;
    };

    explicit Goban(BoardSize size = {}) { clear(size); }
    void clear(BoardSize size);

    [[nodiscard]] BoardSize size() const { return size_; }
    /// Every point is below this.
    [[nodiscard]] std::size_t pointLimit() const { return contents_.size(); }
    [[nodiscard]] Point pointOf(Square square) const
    {
        return static_cast<Point>((square.rank + 1) * stride() + square.file + 1);
    }
    [[nodiscard]] Square squareOf(Point point) const
    {
        return {static_cast<std::uint8_t>(point % stride() - 1), static_cast<std::uint8_t>(point / stride() - 1)};
    }
    [[nodiscard]] std::array<Point, 4> neighbours(Point point) const
    {
        return {static_cast<Point>(point - 1), static_cast<Point>(point + 1), static_cast<Point>(point - stride()),
                static_cast<Point>(point + stride())};
    }

    [[nodiscard]] Content at(Point point) const { return contents_[point]; }
    /// Captures nothing.
    void set(Point point, Content content) { contents_[point] = content; }
    /// Puts a stone down, over any that is there.
    Removal play(Point point, Side side);

    /// The points that are joined to this one and hold the same: a chain, or an empty region.
    [[nodiscard]] std::vector<Point> regionAt(Point point) const;
    [[nodiscard]] std::size_t stoneCount() const;
    /// Sorted.
    [[nodiscard]] std::vector<PlacedPiece> stones() const;

    /// In the order of squares.
    template <typename Visit>
    void forEachSquare(Visit visit) const
    {
        for (std::uint8_t file = 0; file < size_.files; ++file) {
            for (std::uint8_t rank = 0; rank < size_.ranks; ++rank)
                visit(Square{file, rank});
        }
    }

private:
    [[nodiscard]] int stride() const { return size_.files + 1; }
    void removeIfSurrounded(Point start);

    BoardSize size_;
    std::vector<Content> contents_;
    std::vector<Point> removed_;
};

} // namespace kifolio::go
