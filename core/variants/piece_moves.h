#pragma once

#include "core/rules/rules.h"

#include <array>

// What a board needs to know of a defined game's pieces and squares in order to draw them. Directions are the piece's
// own: ranks grow forwards, and files to its right.
namespace kifolio {

/// A piece's moves in a few features, for its picture.
struct MoveSummary {
    struct Leap {
        int files = 0;
        int ranks = 0;
        auto operator<=>(const Leap&) const = default;
    };
    static constexpr int anyDistance = 255;

    std::array<int, 8> ranges{}; ///< How far it goes in each direction, clockwise from straight ahead.
    std::array<bool, 8> flies{}; ///< Whether it passes over pieces there.
    std::array<bool, 8> turns{}; ///< Whether it may turn a corner there, as a hook mover does.
    std::vector<Leap> leaps;
    bool capturesInPassing = false;
    bool burns = false;
    bool goesAnywhere = false;
    /// About how many squares it would command on a crowded board: 1 for a pawn of shogi, 16 for a rook.
    int strength = 0;
};

[[nodiscard]] MoveSummary moveSummaryOf(const Rules& rules, PieceType type);

/// What a piece can do on a square near it.
struct DiagramMark {
    int files = 0;
    int ranks = 0;
    bool moves = false;
    bool captures = false;
    bool leaps = false;  ///< Whatever stands between.
    bool goesOn = false; ///< It may capture here, and move on.
};

/// The squares at most `radius` away that it may reach. Empty if the definition does not give its moves.
[[nodiscard]] std::vector<DiagramMark> moveDiagramOf(const Rules& rules, PieceType type, int radius);

[[nodiscard]] std::vector<PieceType> promotionsOf(const Rules& rules, PieceType type);
/// False for what only a hand can hold, such as the checks of Three-check.
[[nodiscard]] bool standsOnBoard(const Rules& rules, PieceType type);
/// What a hand holds for this piece: a promoted one as it was before. Nothing if no hand can.
[[nodiscard]] std::optional<PieceType> heldFormOf(const Rules& rules, PieceType type);

/// The square's number, in a game whose moves are written by them.
[[nodiscard]] std::optional<int> squareNumberOf(const Rules& rules, Square square);

} // namespace kifolio
