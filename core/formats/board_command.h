#pragma once

#include "core/rules/rules.h"

// [%fen ...] after a move gives the board that the move has led to, where the rules cannot tell all that a move does.
namespace kifolio {

/// A FEN without the hands, whose bracket would end the command.
[[nodiscard]] std::string boardCommandValue(const Rules& rules, const Setup& board);

/// What the comment's command changes in the position. Nothing if it has none, or if the rules check moves.
[[nodiscard]] Result<std::vector<Placement>> placementsOfComment(std::string_view comment, const Position& position);

} // namespace kifolio
