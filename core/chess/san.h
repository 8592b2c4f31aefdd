#pragma once

#include "core/base/result.h"
#include "core/chess/board.h"

namespace kifolio::chess {

/// Why a text is not a move here. It is small, so that bulk reading pays nothing for the message.
struct MoveFault {
    enum class Cause : std::uint8_t { NotAMove, NoSuchMove, KingInCheck, Ambiguous, Promotion, NoCastling };
    Cause cause = Cause::NotAMove;
    Bitboard rivals = 0;
};

/// Reads SAN and its usual relatives: long algebraic, coordinates, figurines, "0-0", "ed5", "e8Q", "exd6e.p.".
[[nodiscard]] tl::expected<ChessMove, MoveFault> parseSan(const Board& board, std::string_view text);

[[nodiscard]] Error describe(MoveFault fault, std::string_view text);

[[nodiscard]] std::string sanText(const Board& board, ChessMove move);

} // namespace kifolio::chess
