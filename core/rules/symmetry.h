#pragma once

#include "core/rules/setup.h"

#include <array>

namespace kifolio {

/// One of the eight ways to turn or mirror a board: first the mirrors, then the exchange of files and ranks.
struct Symmetry {
    bool mirrorsFiles = false;
    bool mirrorsRanks = false;
    bool transposes = false;
    bool operator==(const Symmetry&) const = default;

    [[nodiscard]] constexpr BoardSize map(BoardSize size) const
    {
        return transposes ? BoardSize{size.ranks, size.files} : size;
    }

    /// `size` is the board's before it is turned.
    [[nodiscard]] constexpr Square map(Square square, BoardSize size) const
    {
        const auto file = static_cast<std::uint8_t>(mirrorsFiles ? size.files - 1 - square.file : square.file);
        const auto rank = static_cast<std::uint8_t>(mirrorsRanks ? size.ranks - 1 - square.rank : square.rank);
        return transposes ? Square{rank, file} : Square{file, rank};
    }

    [[nodiscard]] constexpr Symmetry inverse() const
    {
        return transposes ? Symmetry{mirrorsRanks, mirrorsFiles, true} : *this;
    }
};

/// The identity comes first.
constexpr std::array<Symmetry, 8> allSymmetries{{{false, false, false},
                                                 {true, false, false},
                                                 {false, true, false},
                                                 {true, true, false},
                                                 {false, false, true},
                                                 {true, false, true},
                                                 {false, true, true},
                                                 {true, true, true}}};

/// How a game must be turned, recoloured and then shifted to look like the pattern that was found in it.
struct Orientation {
    Symmetry symmetry;
    bool swapsColours = false;
    std::int8_t fileOffset = 0;
    std::int8_t rankOffset = 0;
    bool operator==(const Orientation&) const = default;

    [[nodiscard]] constexpr Side map(Side side) const { return swapsColours ? opponent(side) : side; }

    /// From the game's board to the pattern's. A square that is shifted off that board is not contained in it.
    [[nodiscard]] constexpr Square map(Square square, BoardSize gameBoard) const
    {
        const Square turned = symmetry.map(square, gameBoard);
        return {static_cast<std::uint8_t>(turned.file + fileOffset),
                static_cast<std::uint8_t>(turned.rank + rankOffset)};
    }

    [[nodiscard]] Move map(Move move, BoardSize gameBoard) const
    {
        move.side = map(move.side);
        for (Leg& leg : move.legs)
            leg = {leg.from ? std::optional(map(*leg.from, gameBoard)) : std::nullopt, map(leg.to, gameBoard)};
        return move;
    }
};

} // namespace kifolio
