#pragma once

#include "core/rules/move.h"

namespace kifolio {

/// The count of a game that is decided by points on the board.
struct Score {
    enum class Method : std::uint8_t {
        Area,      ///< Territory and living stones.
        Territory, ///< Territory and prisoners.
    };
    struct Count {
        int territory = 0; ///< Surrounded points, with those under the opponent's dead stones.
        int stones = 0;    ///< Living ones.
        int prisoners = 0; ///< Taken in play, and the opponent's dead stones.
        double total = 0;  ///< By the method; White's includes komi.
        bool operator==(const Count&) const = default;
    };
    struct OwnedSquare {
        Square square;
        Side owner = Side::White;
        bool isTerritory = false; ///< Or else a living stone stands there.
        bool operator==(const OwnedSquare&) const = default;
    };
    Method method = Method::Area;
    Count white;
    Count black;
    std::vector<OwnedSquare> owners; ///< Sorted by square. Neutral points are left out.
    bool operator==(const Score&) const = default;

    [[nodiscard]] double blackLead() const { return black.total - white.total; }
};

} // namespace kifolio
