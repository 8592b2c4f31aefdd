#pragma once

#include "core/play/time_control.h"
#include "core/rules/move.h"

#include <array>

namespace kifolio {

/// What one side's clock shows.
struct ClockReading {
    Milliseconds left{}; ///< Of the main time, or of the current period of byo-yomi. Negative after the flag fell.
    int periods = 0;     ///< Of byo-yomi, the current one included.
    bool inByoYomi = false;
    bool operator==(const ClockReading&) const = default;
};

/// "1:05:00", "4:59", "0:09.4", and in byo-yomi "0:28 (3)".
[[nodiscard]] std::string clockText(const ClockReading& reading);

/// Both players' time. It is a value that never looks at the time of day: whoever runs the game measures each move,
/// and keeps a copy in order to take a move back.
class GameClock {
public:
    explicit GameClock(const TimeControl& control = {}) : GameClock(control, control) {}
    GameClock(const TimeControl& white, const TimeControl& black);
    bool operator==(const GameClock&) const = default;

    [[nodiscard]] const TimeControl& control(Side side) const { return of(side).control; }
    /// What the clock shows when this side has been thinking for so long; nothing if it has no limit.
    [[nodiscard]] std::optional<ClockReading> reading(Side side, Milliseconds thinking = {}) const;
    /// The longest that this side's next move may take; nothing if it has no limit.
    [[nodiscard]] std::optional<Milliseconds> allowance(Side side) const;
    /// Until the base is added again, the next move included.
    [[nodiscard]] std::optional<int> movesToGo(Side side) const;

    /// Books a move that took this long. Returns false, and adds nothing, if the flag fell before it was made.
    bool charge(Side side, Milliseconds thinking);
    /// For going on with a saved game: the main time that is left, and the number of moves that this side has made.
    void restore(Side side, Milliseconds mainTime, int moves, std::optional<int> periods = std::nullopt);

private:
    struct Account {
        TimeControl control;
        Milliseconds mainTime{};
        int periods = 0;
        int moves = 0;
        bool operator==(const Account&) const = default;
    };

    [[nodiscard]] const Account& of(Side side) const { return accounts_[static_cast<int>(side)]; }
    [[nodiscard]] Account& of(Side side) { return accounts_[static_cast<int>(side)]; }

    std::array<Account, 2> accounts_;
};

} // namespace kifolio
