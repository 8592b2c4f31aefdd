#pragma once

#include "core/rules/rules.h"

// Legality off. Position::legalMoves lists the moves that the pieces are known to have, and a pass; but isLegal,
// parseMove and play accept any legs, of any pieces.
namespace kifolio {

/// The same game with legality off. Go has none.
[[nodiscard]] Result<const Rules*> uncheckedRules(const Rules& rules);

/// The same for a variant's name, which is chess if it is empty. If the name is unknown, or the FEN is not of that
/// game, the FEN gives the board's size and whether there are hands, and any letter is a piece.
[[nodiscard]] Result<const Rules*> uncheckedRules(std::string_view variant, std::string_view fen);

[[nodiscard]] bool isUnchecked(const Rules& rules);

/// For findRules: those with this id, or the board of chess with any letters for "legality-off"; else null.
[[nodiscard]] const Rules* uncheckedRulesWithId(std::string_view id);

} // namespace kifolio
