#include "core/analysis/accuracy.h"

#include <cmath>

namespace kifolio {

std::optional<Fault> faultOf(double loss)
{
    if (loss >= 0.15)
        return Fault::Blunder;
    if (loss >= 0.10)
        return Fault::Mistake;
    return loss >= 0.05 ? std::optional(Fault::Inaccuracy) : std::nullopt;
}

Nag nagOf(Fault fault)
{
    return std::array{Nag{6}, Nag{2}, Nag{4}}.at(static_cast<std::size_t>(fault));
}

std::optional<Accuracy> accuracyOf(std::span<const CoursePoint> course, Side side)
{
    // A blunder halves a move's worth.
    constexpr double halvingLoss = 0.15;
    constexpr double leastWorth = 0.1;
    Accuracy accuracy;
    double worths = 0;
    double inverses = 0;
    for (const CoursePoint& point : course) {
        if (point.mover != side || !point.loss)
            continue;
        const double worth = std::max(leastWorth, std::exp2(-*point.loss / halvingLoss));
        worths += worth;
        inverses += 1 / worth;
        accuracy.meanLoss += *point.loss;
        ++accuracy.moves;
        if (const auto fault = faultOf(*point.loss))
            ++accuracy.faults.at(static_cast<std::size_t>(*fault));
    }
    if (accuracy.moves == 0)
        return std::nullopt;
    accuracy.meanLoss /= accuracy.moves;
    // The harmonic mean keeps many easy moves from hiding the one that lost the game.
    accuracy.percentage = 50 * (worths / accuracy.moves + accuracy.moves / inverses);
    return accuracy;
}

} // namespace kifolio
