#pragma once

#include "core/fairy/board.h"

namespace kifolio::fairy {

/// Reads SAN as XBoard and PyChess write it, engines' coordinates, and the game's own notation if it has one.
[[nodiscard]] Result<Action> parseAction(const Board& board, std::string_view text);

/// The action is legal, or a pass.
[[nodiscard]] std::string actionText(const Board& board, const Action& action);

/// Reads Xiangqi's traditional notation, such as 炮二平五.
[[nodiscard]] Result<Action> parseChineseMove(const Board& board, std::string_view text);

} // namespace kifolio::fairy
