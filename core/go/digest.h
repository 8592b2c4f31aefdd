#pragma once

#include "core/go/goban.h"
#include "core/rules/rules.h"

#include <limits>

// A digest is a line with its captures worked out: each stone says when it leaves the board, so a search needs no
// rules and knows which stones stay for good. Indexes store digests; docs/go-search.md gives the bytes.
namespace kifolio::go {

constexpr Ply never = std::numeric_limits<Ply>::max();

/// A square as rank * 64 + file.
using Spot = std::uint16_t;
constexpr std::size_t spotLimit = 64 * 64;

constexpr Spot spotOf(Square square)
{
    return static_cast<Spot>(square.rank * 64 + square.file);
}

constexpr Square squareAt(Spot spot)
{
    return {static_cast<std::uint8_t>(spot % 64), static_cast<std::uint8_t>(spot / 64)};
}

/// Two bytes of a digest. Each step is any number of Placed and Turn words, and then one of the others.
struct DigestWord {
    enum class Kind : std::uint8_t {
        Played, ///< A move whose stone stands at the end of the step.
        Placed, ///< A set-up stone.
        Barren, ///< A move that adds no stone, or a step without a move.
        Turn,   ///< Who is to move after this step, where its move does not say.
    };
    static constexpr Spot passSpot = spotLimit - 1;
    static constexpr Spot noMoveSpot = spotLimit - 2;
    static constexpr std::uint16_t leavesBit = 1 << 13;

    std::uint16_t bits = 0;

    static constexpr DigestWord of(Kind kind, Side side, Spot spot)
    {
        return {static_cast<std::uint16_t>(static_cast<int>(kind) << 14 | static_cast<int>(side) << 12 | spot)};
    }
    [[nodiscard]] constexpr Spot spot() const { return bits % spotLimit; }
    [[nodiscard]] constexpr Side side() const { return static_cast<Side>(bits >> 12 & 1); }
    /// The spot and the side, below 2 * spotLimit.
    [[nodiscard]] constexpr std::size_t stone() const { return bits % (2 * spotLimit); }
    /// The stone leaves the board, after as many steps as the number that follows the word.
    [[nodiscard]] constexpr bool leaves() const { return bits & leavesBit; }
    [[nodiscard]] constexpr Kind kind() const { return static_cast<Kind>(bits >> 14); }
};

/// Overwrites `digest`, which is left empty if the line's start cannot be read. A thread's first lines allocate
/// working space, which later ones use again.
void writeDigest(const Rules& rules, Line line, std::string& digest);

/// The number of moves and of stones at the end.
void traceStones(const Rules& rules, Line line, LineTrace& trace);

} // namespace kifolio::go
