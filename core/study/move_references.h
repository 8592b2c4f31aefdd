#pragma once

#include <string_view>

namespace kifolio {

/// Whether a comment speaks of moves by their numbers: "Black 7", "at 3", "黑7", "第7手" or "③", but not "7 points"
/// or "White 5 dan".
[[nodiscard]] bool refersToMoves(std::string_view prose);

} // namespace kifolio
