#pragma once

#include "core/rules/setup.h"

#include <span>

// Indexes store these hashes, so their values are a file format. Each is a sum, which a replay can keep up to date.
namespace kifolio {

class Rules;

using Key = std::uint64_t;

/// The finishing step of SplitMix64.
constexpr Key scrambled(std::uint64_t value)
{
    value += 0x9E3779B97F4A7C15;
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
}

namespace keys {

enum class Feature : std::uint8_t { Man = 1, Material, Held, Unmoved, EnPassant, BlackToMove };

constexpr Key of(Feature feature, Piece piece, Square square)
{
    return scrambled(static_cast<Key>(feature) << 40 | static_cast<Key>(piece.side) << 32 |
                     static_cast<Key>(piece.type) << 16 | Key{square.file} << 8 | square.rank);
}

/// Stands for the men, the hands, the turn and the rights, but not the counters.
[[nodiscard]] Key position(const Setup& setup);
/// Stands for the pawns among these men, and their squares.
[[nodiscard]] Key pawns(std::span<const PlacedPiece> men, const Rules& rules);
/// Stands for how many of each piece there are.
[[nodiscard]] Key material(std::span<const Piece> pieces);

} // namespace keys

/// The pieces without their squares, sorted.
[[nodiscard]] std::vector<Piece> piecesOf(std::span<const PlacedPiece> men);

} // namespace kifolio
