#include "ui/graph/graph_scale.h"

#include <cmath>

namespace kifolio::ui {
namespace {

constexpr double pointsAUnit = 5;
constexpr double unitsAWholeRate = 10;
/// In the blunder graph nothing counts for more, so that the moves of a decided game do not tower over the others.
constexpr double decisiveUnits = 10;

} // namespace

GraphScale::Measure GraphScale::measureOf(std::span<const CoursePoint> course)
{
    int rates = 0;
    int leads = 0;
    for (const CoursePoint& point : course) {
        if (const auto* prospects = point.evaluation ? std::get_if<Prospects>(&*point.evaluation) : nullptr) {
            rates += prospects->winRate ? 1 : 0;
            leads += prospects->points ? 1 : 0;
        }
    }
    if (rates + leads == 0)
        return Measure::Pawns;
    return rates >= leads ? Measure::WinRate : Measure::Points;
}

std::optional<double> GraphScale::unitsOf(const std::optional<Evaluation>& evaluation) const
{
    if (!evaluation)
        return std::nullopt;
    const double sign = upper_ == Side::White ? 1 : -1;
    if (const auto* mate = std::get_if<Mate>(&*evaluation))
        return mate->winner == upper_ ? HUGE_VAL : -HUGE_VAL;
    if (const auto* centipawns = std::get_if<Centipawns>(&*evaluation))
        return sign * centipawns->value / 100;
    const auto& [winRate, points] = std::get<Prospects>(*evaluation);
    if (measure_ == Measure::WinRate)
        return winRate ? std::optional(sign * (*winRate - 0.5) * unitsAWholeRate) : std::nullopt;
    return points ? std::optional(sign * *points / pointsAUnit) : std::nullopt;
}

double GraphScale::heightOf(double units) const
{
    constexpr double outerRoom = 4;
    constexpr double rimRoom = 0.12;
    if (std::isinf(units))
        return std::copysign(1, units);
    const double beyond = std::max(std::abs(units) - 1, 0.0);
    const double inner = zoom_ * std::min(std::abs(units), 1.0);
    if (measure_ == Measure::WinRate)
        return std::copysign((inner + std::min(beyond, outerRoom)) / (zoom_ + outerRoom), units);
    return std::copysign((1 - rimRoom) * (inner + outerRoom * std::tanh(beyond / outerRoom)) / (zoom_ + outerRoom),
                         units);
}

std::optional<double> GraphScale::heightAt(std::span<const CoursePoint> course, std::size_t index, GraphMode mode) const
{
    const auto now = unitsOf(course[index].evaluation);
    if (mode == GraphMode::Evaluation)
        return now ? std::optional(heightOf(*now)) : std::nullopt;
    const auto before = index == 0 ? std::nullopt : unitsOf(course[index - 1].evaluation);
    const auto bounded = [](double units) { return std::clamp(units, -decisiveUnits, decisiveUnits); };
    return now && before ? std::optional(heightOf(bounded(*now) - bounded(*before))) : std::nullopt;
}

std::vector<GraphScale::Tick> GraphScale::ticks(GraphMode mode) const
{
    std::vector<Tick> ticks;
    for (const double units : {0.5, 1.0, 3.0}) {
        const double percentage = 100 * units / unitsAWholeRate + (mode == GraphMode::Evaluation ? 50 : 0);
        ticks.push_back(
            {heightOf(units), measure_ == Measure::WinRate
                                  ? QString::number(percentage) + '%'
                                  : QString::number(units * (measure_ == Measure::Points ? pointsAUnit : 1))});
    }
    return ticks;
}

} // namespace kifolio::ui
