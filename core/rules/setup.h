#pragma once

#include "core/rules/move.h"

#include <cstddef>
#include <string_view>

namespace kifolio {

struct BoardSize {
    std::uint8_t files = 0;
    std::uint8_t ranks = 0;
    bool operator==(const BoardSize&) const = default;

    [[nodiscard]] constexpr bool contains(Square square) const { return square.file < files && square.rank < ranks; }
};

/// Reads "19" or "13x9", files first.
[[nodiscard]] std::optional<BoardSize> parseBoardSize(std::string_view text);

struct PlacedPiece {
    Square square;
    Piece piece;
    auto operator<=>(const PlacedPiece&) const = default;
};

/// A position as plain, unchecked data. Rules::positionFrom makes it playable.
struct Setup {
    std::vector<PlacedPiece> men; ///< Sorted by square.
    std::vector<Piece> hands;     ///< Pieces held or taken prisoner, under their holder's side. Sorted.
    Side turn = Side::White;
    std::vector<Square> unmoved;     ///< Pieces that keep a first-move right, such as castling rooks. Sorted.
    std::optional<Square> enPassant; ///< The square that the last move passed over.
    int quietPlies = 0;              ///< Towards the fifty-move rule.
    int moveNumber = 1;
    bool operator==(const Setup&) const = default;

    [[nodiscard]] std::optional<Piece> at(Square square) const;
    void place(const Placement& placement);
};

/// The same position with the colours exchanged and the board mirrored top to bottom.
[[nodiscard]] Setup colourFlipped(const Setup& setup, BoardSize size);

} // namespace kifolio
