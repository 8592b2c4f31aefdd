#pragma once

#include "core/fairy/board.h"

// Games whose moves XBetza cannot tell. They know their pieces by the order of the definition.
namespace kifolio::fairy {

/// The letters that the play needs its pieces to have, in order.
[[nodiscard]] std::string_view lettersOf(Variant::Play play);

/// Appends the moves, with no thought of check.
void addOtherGameActions(const Board& board, Actions& actions);
/// Changes the men only. Says whether the move was one that starts the count of quiet plies afresh.
bool playOtherGame(Board& board, const Action& action);

void addDraughtsActions(const Board& board, Actions& actions);
bool playDraughts(Board& board, const Action& action);
/// The piece that the leg jumps, if any.
[[nodiscard]] Cell jumpedCell(const Board& board, Cell from, Cell to);

void addUltimaActions(const Board& board, Actions& actions);
bool playUltima(Board& board, const Action& action);
[[nodiscard]] bool isUltimaKingEnPrise(const Board& board, Side side);

} // namespace kifolio::fairy
