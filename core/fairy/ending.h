#pragma once

#include "core/fairy/board.h"
#include "core/rules/position.h"

namespace kifolio::fairy {

/// What repetition needs to know of a position that a game has been through.
struct Visit {
    Key key = 0;
    bool isCheck = false; ///< Only noted where perpetual check loses.
    Cell from = noCell;   ///< Of the move that left it, if that was a plain one.
    Cell to = noCell;
};

[[nodiscard]] Visit visitOf(const Board& board, Cell from = noCell, Cell to = noCell);

/// Whether the game is one in which royal pieces can be taken or blown up, and the side has none.
[[nodiscard]] bool hasLostRoyals(const Board& board, Side side);

/// `earlier` are the positions before this one, a ply apart.
[[nodiscard]] std::optional<Outcome> outcomeOf(const Board& board, std::span<const Visit> earlier);

} // namespace kifolio::fairy
