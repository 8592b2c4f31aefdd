#pragma once

#include "core/rules/rules.h"

// Moves and positions as engines write them.
namespace kifolio {

struct Dialect {
    bool isUci = false;         ///< Ten ranks count from 1 and not from 0, and every FEN has six fields.
    bool kingTakesRook = false; ///< In castling. Otherwise that is the king's own step.
};

/// "e2e4", "e7e8q", "c6c7+", "P@e4", "f6f7,f7g7", or "@@@@" for a pass.
[[nodiscard]] std::string coordinateText(const Position& position, const Move& move, Dialect dialect);
[[nodiscard]] std::string engineFen(const Rules& rules, const Setup& setup, Dialect dialect);
/// An engine's move as Position::parseMove reads it.
[[nodiscard]] std::string fromDialect(const Rules& rules, std::string_view move, Dialect dialect);

} // namespace kifolio
