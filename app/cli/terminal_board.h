#pragma once

#include "core/rules/rules.h"

namespace kifolio::cli {

struct BoardStyle {
    bool isFlipped = false;
    bool hasColours = false; ///< ANSI colours and Unicode's pieces, in place of letters.
};

/// The board with its coordinates, and the last move marked.
[[nodiscard]] std::string terminalBoard(const Position& position, const std::optional<Move>& lastMove,
                                        BoardStyle style);

/// The letters of what the side has in hand, such as "P P N".
[[nodiscard]] std::string terminalHand(const Position& position, Side side);

} // namespace kifolio::cli
