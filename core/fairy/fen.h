#pragma once

#include "core/fairy/variant.h"
#include "core/rules/pattern.h"

namespace kifolio::fairy {

/// Reads the forms of XBoard, Lichess and PyChess, and for draughts PDN's. Rights that cannot be used are dropped.
[[nodiscard]] Result<ExactPosition> parseFen(const Variant& variant, std::string_view text);
[[nodiscard]] std::string fenText(const Variant& variant, const Setup& setup);

/// Whether a Board can hold the setup.
[[nodiscard]] Result<> checkSetup(const Variant& variant, const Setup& setup);

/// Takes a piece's letter, in either case, off the front of the text.
[[nodiscard]] Result<Piece> takeLetter(const Variant& variant, std::string_view& text);

/// The rook with which the side would castle towards the right (1) or the left (-1), if it had the right to.
[[nodiscard]] std::optional<Square> outermostRook(const Variant& variant, const Setup& setup, Side side, int way);

} // namespace kifolio::fairy
