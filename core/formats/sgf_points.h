#pragma once

#include "core/rules/setup.h"

#include <string>
#include <string_view>

// SGF names a point by two letters, a to z and then A to Z, from the top left corner.
namespace kifolio::sgf {

/// Nothing for a point off the board. It also reads "Q16", which some programs write.
[[nodiscard]] std::optional<Square> parsePoint(std::string_view text, BoardSize size);
/// The points of one value of a list: a point, or a rectangle such as "aa:cd". None if it is not on the board.
[[nodiscard]] std::vector<Square> parsePoints(std::string_view text, BoardSize size);
[[nodiscard]] std::string pointText(Square point, BoardSize size);

/// The placements that empty the whole board but for the stones that these add. They are what XF[clear] stands for.
[[nodiscard]] std::vector<Placement> onClearedBoard(std::vector<Placement> placements, BoardSize size);

} // namespace kifolio::sgf
