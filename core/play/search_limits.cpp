#include "core/play/search_limits.h"

namespace kifolio {

SearchLimits limitsFromClock(const GameClock& clock, Side side)
{
    const TimeControl& control = clock.control(side);
    const std::optional<ClockReading> own = clock.reading(side);
    if (!own)
        return {};
    if (control.perMove)
        return {.moveTime = control.perMove};
    // Chess protocols know no byo-yomi. Once a period is worth more than a share of the main time, most of it is used.
    if (control.byoYomi && (own->inByoYomi || own->left / 20 < control.byoYomi->period))
        return {.moveTime = control.byoYomi->period * 3 / 4};
    const auto left = [&](Side whose) { return clock.reading(whose).value_or(*own).left; };
    return {.clocks = SearchClocks{left(Side::White), left(Side::Black), clock.control(Side::White).increment,
                                   clock.control(Side::Black).increment, clock.movesToGo(side)}};
}

} // namespace kifolio
