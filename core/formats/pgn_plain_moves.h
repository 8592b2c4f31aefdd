#pragma once

#include "core/rules/position.h"

#include <optional>
#include <string_view>
#include <vector>

namespace kifolio::pgn {

/// A short cut past the tokenizer, for movetext that is only numbers and moves in chess's spelling, then a result.
/// Overwrites `moves`, and returns the result; nothing for any other text. If all the moves can be played, they are
/// the tokenizer's.
[[nodiscard]] std::optional<GameResult> splitPlainMoves(std::string_view movetext,
                                                        std::vector<std::string_view>& moves);

} // namespace kifolio::pgn
