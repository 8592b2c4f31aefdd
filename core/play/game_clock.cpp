#include "core/play/game_clock.h"

#include <algorithm>

namespace kifolio {

std::string clockText(const ClockReading& reading)
{
    const std::int64_t tenths = std::max<std::int64_t>(reading.left.count(), 0) / 100;
    const std::int64_t seconds = tenths / 10;
    std::string text = seconds >= 3600 ? fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
                                       : fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    if (seconds < 10)
        text += fmt::format(".{}", tenths % 10);
    return reading.inByoYomi ? fmt::format("{} ({})", text, reading.periods) : text;
}

GameClock::GameClock(const TimeControl& white, const TimeControl& black) : accounts_{{{white}, {black}}}
{
    for (Account& account : accounts_) {
        account.mainTime = account.control.perMove.value_or(account.control.base);
        account.periods = account.control.byoYomi && !account.control.perMove ? account.control.byoYomi->periods : 0;
    }
}

std::optional<ClockReading> GameClock::reading(Side side, Milliseconds thinking) const
{
    const Account& account = of(side);
    if (account.control.isUnlimited())
        return std::nullopt;
    const Milliseconds overtime = thinking - account.mainTime;
    if (account.periods == 0 || overtime.count() < 0)
        return ClockReading{-overtime, account.periods};

    // A move at the very end of a period is still within it.
    const Milliseconds period = account.control.byoYomi->period;
    const auto lost =
        static_cast<int>(std::clamp<std::int64_t>((overtime - Milliseconds(1)) / period, 0, account.periods - 1));
    return ClockReading{period * (lost + 1) - overtime, account.periods - lost, true};
}

std::optional<Milliseconds> GameClock::allowance(Side side) const
{
    const Account& account = of(side);
    if (account.control.isUnlimited())
        return std::nullopt;
    return account.periods == 0 ? account.mainTime
                                : account.mainTime + account.periods * account.control.byoYomi->period;
}

std::optional<int> GameClock::movesToGo(Side side) const
{
    const Account& account = of(side);
    const std::optional<int> moves = account.control.movesPerPeriod;
    return moves ? std::optional(*moves - account.moves % *moves) : std::nullopt;
}

bool GameClock::charge(Side side, Milliseconds thinking)
{
    const std::optional<ClockReading> shown = reading(side, thinking);
    if (!shown)
        return true;
    Account& account = of(side);
    if (shown->left.count() < 0) {
        account.mainTime = shown->left;
        account.periods = 0;
        return false;
    }
    account.periods = shown->periods;
    if (account.control.perMove)
        account.mainTime = *account.control.perMove;
    else if (shown->inByoYomi)
        account.mainTime = {};
    else
        account.mainTime =
            shown->left + account.control.increment + (movesToGo(side) == 1 ? account.control.base : Milliseconds(0));
    ++account.moves;
    return true;
}

void GameClock::restore(Side side, Milliseconds mainTime, int moves, std::optional<int> periods)
{
    Account& account = of(side);
    account.mainTime = mainTime;
    account.moves = std::max(moves, 0);
    if (periods && account.control.byoYomi)
        account.periods = std::clamp(*periods, 1, account.control.byoYomi->periods);
}

} // namespace kifolio
