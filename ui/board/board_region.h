#pragma once

#include "core/rules/setup.h"

#include <algorithm>
#include <span>

namespace kifolio::ui {

/// A rectangle of a board, both corners included.
struct BoardRegion {
    Square low;
    Square high;
    std::vector<Square> anything; ///< Points inside whose content does not matter. Sorted.
    bool operator==(const BoardRegion&) const = default;

    [[nodiscard]] static BoardRegion whole(BoardSize size)
    {
        return {{},
                {static_cast<std::uint8_t>(std::max(size.files - 1, 0)),
                 static_cast<std::uint8_t>(std::max(size.ranks - 1, 0))}};
    }

    /// The smallest that holds these squares, of which there is at least one.
    [[nodiscard]] static BoardRegion around(std::span<const Square> squares)
    {
        BoardRegion bounds{squares.front(), squares.front()};
        for (const Square square : squares)
            bounds.include(square);
        return bounds;
    }

    [[nodiscard]] int columns() const { return high.file - low.file + 1; }
    [[nodiscard]] int rows() const { return high.rank - low.rank + 1; }

    [[nodiscard]] bool contains(Square square) const
    {
        return square.file >= low.file && square.file <= high.file && square.rank >= low.rank &&
               square.rank <= high.rank;
    }

    /// Grows until it contains the square.
    void include(Square square)
    {
        low = {std::min(low.file, square.file), std::min(low.rank, square.rank)};
        high = {std::max(high.file, square.file), std::max(high.rank, square.rank)};
    }
};

} // namespace kifolio::ui
