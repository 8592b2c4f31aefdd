#pragma once

#include "core/rules/move.h"

#include <algorithm>

namespace kifolio::ui {

/// A rectangle of a board, both corners included.
struct BoardRegion {
    Square low;
    Square high;
    std::vector<Square> anything; ///< Points inside whose content does not matter. Sorted.
    bool operator==(const BoardRegion&) const = default;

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
