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

/// A short cut for nearly every move of a record, such as "e4", "exd5" and "Nbxd7". It gives what parseSan would, or
/// nothing where that must decide. `side` is the side to move.
[[nodiscard]] std::optional<UsualMove> parseUsualSan(const Board& board, Side side, std::string_view text);
[[nodiscard]] Error describe(MoveFault fault, std::string_view text);

[[nodiscard]] std::string sanText(const Board& board, ChessMove move);

/// Room for "Qa1xb2=Q+", which only corrupted bytes can ask for.
constexpr std::size_t longestSan = 9;

// The two halves of sanText, for a replay. Each returns the end of what it wrote.

/// Without the sign of check. The move must be null, or fit.
[[nodiscard]] char* writeSan(const Board& board, ChessMove move, char* out);
[[nodiscard]] char* writeSan(const Board& board, UsualMove move, char* out);
[[nodiscard]] char* writeCheckSign(const Board& after, Side mover, char* out);

} // namespace kifolio::chess
