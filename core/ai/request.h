#pragma once

#include "core/ai/value.h"

#include <chrono>
#include <functional>
#include <vector>

namespace kifolio::ai {

/// One of the best lines at some depth.
struct Report {
    int place = 1; ///< 1 for the best.
    int depth = 0;
    int selectiveDepth = 0;
    Value value = 0;
    std::uint64_t nodes = 0;
    std::uint64_t tableHits = 0;
    std::vector<ChessMove> moves;
};

/// What to search and for how long. Both functions are called on the thread that asked.
struct Request {
    Board start;                       ///< With one king a side, and the side that waits not in check.
    std::vector<ChessMove> played;     ///< Legal moves from there to the position to search.
    std::vector<ChessMove> candidates; ///< The legal moves to choose among; none stands for all.
    int lines = 1;
    std::optional<int> depth;
    std::optional<std::uint64_t> nodes;
    /// The time to aim at in a game. The search takes less in a clear position, and more in a doubtful one.
    std::optional<std::chrono::milliseconds> target;
    std::function<bool()> shouldStop;
    std::function<void(const Report&)> onReport;
};

} // namespace kifolio::ai
