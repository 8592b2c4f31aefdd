#pragma once

#include "core/base/result.h"
#include "core/chess/board.h"
#include "core/rules/pattern.h"

namespace kifolio::chess {

enum class Castling : std::uint8_t { Orthodox, Chess960 };

/// Reads FEN, X-FEN and Shredder FEN; only the first field is required. Rights that cannot be had are dropped.
[[nodiscard]] Result<ExactPosition> parseFen(std::string_view text, Castling castling);

/// Writes X-FEN, which is plain FEN wherever plain FEN can say it.
[[nodiscard]] std::string fenText(const Setup& setup);

/// Whether the FEN's castling rights all make sense in Chess960, and some only there.
[[nodiscard]] bool needsChess960(std::string_view fen);

} // namespace kifolio::chess
