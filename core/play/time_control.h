#pragma once

#include "core/base/result.h"

#include <chrono>
#include <optional>

namespace kifolio {

using Milliseconds = std::chrono::milliseconds;

/// After the main time, a move that is made within a period costs nothing; each period that runs out is lost.
struct ByoYomi {
    int periods = 1;
    Milliseconds period{};
    bool operator==(const ByoYomi&) const = default;
};

/// How much time one player has. With nothing set, there is no limit.
struct TimeControl {
    Milliseconds base{};
    Milliseconds increment{};          ///< Added after each move.
    std::optional<int> movesPerPeriod; ///< The base is added again after each so many moves.
    std::optional<ByoYomi> byoYomi;
    std::optional<Milliseconds> perMove; ///< A fixed time for each move, in place of all the above.
    bool operator==(const TimeControl&) const = default;

    [[nodiscard]] bool isUnlimited() const { return *this == TimeControl{}; }
};

/// Reads "300", "10+0.1", "40/5400+30", "600+5x30" (byo-yomi), "2/move" and "-" (no limit). Times are seconds, or
/// minutes and seconds as in "5:00".
[[nodiscard]] Result<TimeControl> parseTimeControl(std::string_view text);
/// What parseTimeControl reads back. Where PGN's TimeControl tag can say it, it is that tag's value.
[[nodiscard]] std::string timeControlText(const TimeControl& control);

/// "10" or "0.25".
[[nodiscard]] std::string secondsText(Milliseconds time);

} // namespace kifolio
