#pragma once

#include "core/rules/rules.h"

namespace kifolio::go {

/// A stone on this point, or a pass.
[[nodiscard]] Move moveAt(Side side, std::optional<Square> square);

/// SGF's two letters, counted from the top left: a to z, then A to Z.
[[nodiscard]] std::string pointText(Square square, BoardSize size);
[[nodiscard]] std::optional<Square> parsePoint(std::string_view text, BoardSize size);

/// Reads "B[pd]", "W[]", and for the side to move "pd", "Q16", "pass" and "--". A label's letter must be a capital:
/// "e4" is chess.
[[nodiscard]] Result<Move> parseMoveText(std::string_view text, Side turn, const Rules& rules);

/// Rows of X, O and . from the top, joined by /.
[[nodiscard]] std::string rowsText(const Setup& setup, BoardSize size);
/// Reads such rows, which "b" or "w" may follow for the side to move.
[[nodiscard]] Result<ExactPosition> parseRows(std::string_view text, BoardSize size);
/// Whether the text starts with a row of points, as no FEN does.
[[nodiscard]] bool looksLikeRows(std::string_view text);
/// The board that such rows would fill, going by the first.
[[nodiscard]] BoardSize sizeOfRows(std::string_view text);

} // namespace kifolio::go
