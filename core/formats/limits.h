#pragma once

#include <fmt/format.h>

// Bounds on the time and memory that one file can cost. docs/limits.md states them.
namespace kifolio::limits {

/// Moves, numbers, marks, comments and brackets in PGN; nodes and values in SGF.
constexpr std::size_t gameParts = 2'000'000;
constexpr std::size_t nesting = 10'000;

/// How many times its own size a compressed file may unpack to, once it has passed `freeExpansion`.
constexpr std::uint64_t expansion = 200;
constexpr std::uint64_t freeExpansion = std::uint64_t{32} << 20;

[[nodiscard]] constexpr bool allowsGame(std::size_t parts, std::size_t depth)
{
    return parts <= gameParts && depth <= nesting;
}

/// Why a game that allowsGame refused at this depth is not read.
[[nodiscard]] inline std::string gameRefusal(std::size_t depth)
{
    return depth > nesting ? fmt::format("variations are nested more than {} deep, which is the limit", nesting)
                           : fmt::format("the game has more than {} moves and notes, which is the limit", gameParts);
}

} // namespace kifolio::limits
