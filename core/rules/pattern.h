#pragma once

#include "core/rules/keys.h"
#include "core/rules/shape.h"

#include <variant>

namespace kifolio {

/// How much of a setup a FEN spelled out. Each value includes those before it.
enum class SetupDetail : std::uint8_t { Men, Turn, Rights, EnPassant };

struct ExactPosition {
    Setup setup;
    SetupDetail detail = SetupDetail::EnPassant;
};

/// Exactly these men on the board, anywhere.
struct Material {
    std::vector<Piece> pieces; ///< Sorted.
};

/// These men on these squares, whatever else is on the board.
struct Arrangement {
    std::vector<PlacedPiece> men; ///< Sorted.
    bool noOtherPawns = false;
};

/// Something to look for in the positions of a game.
using Pattern = std::variant<ExactPosition, Material, Arrangement, Shape>;

/// What finds this whole position: itself, or under rules that have shapes, a shape that fills the board.
[[nodiscard]] Pattern wholePosition(ExactPosition position, const Rules& rules);

/// The plain meaning of a pattern, to which every faster search is held.
[[nodiscard]] bool matches(const Pattern& pattern, const Setup& setup, const Rules& rules);

/// For a shape, the shape in either colour.
[[nodiscard]] Pattern colourFlipped(const Pattern& pattern, BoardSize size);

/// The keys that every matching position has. An index looks these up.
struct PatternKeys {
    std::optional<Key> position;
    std::optional<Key> pawns;
    std::optional<Key> material;
};

[[nodiscard]] PatternKeys keysOf(const Pattern& pattern, const Rules& rules);

} // namespace kifolio
