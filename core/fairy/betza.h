#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace kifolio::fairy {

/// One leg of a path, as White plays it; Black's is turned by half a circle.
struct Stride {
    /// What the leg may end on.
    enum Mode : std::uint8_t { Empty = 1, Enemy = 2, Friend = 4, EnPassant = 8, OverEnemy = 16, OverFriend = 32 };
    /// What a leap needs of the squares on its way.
    enum class Way : std::uint8_t { Any, Free, Blocked };
    static constexpr std::uint8_t unlimited = 255;

    int files = 0;
    int ranks = 0;
    std::uint8_t range = 1;
    std::uint8_t skipped = 0; ///< Squares that a slide leaps before it begins.
    std::uint8_t modes = 0;
    Way way = Way::Any;
    bool wraps = false;
};

/// One way for a piece to move, with every direction settled.
struct Path {
    /// How a slide gets past pieces in the large shogis.
    enum class Flight : std::uint8_t {
        None,
        Vault,   ///< Over any pieces of lower rank, to capture.
        Trample, ///< Over any pieces of lower rank, removing them all.
        Hurdle,  ///< Over up to three pieces.
    };
    std::vector<Stride> strides;
    bool isInitial = false;
    Flight flight = Flight::None;
};

struct Gait {
    std::vector<Path> paths;
    int castlingStep = 0; ///< From "O2": how far the piece goes when it castles.
    int dropRanks = 0;    ///< From "@4": it may be dropped on so many ranks only.
    bool isOneToAFile = false;
};

/// Reads a description in XBetza, as docs/variant-files.md gives it.
[[nodiscard]] Result<Gait> parseBetza(std::string_view text);

} // namespace kifolio::fairy
