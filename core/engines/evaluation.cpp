#include "core/engines/evaluation.h"

#include <fmt/core.h>

#include <cmath>

namespace kifolio {
namespace {

// A lead of this size is worth 73% of the point.
constexpr double tellingCentipawns = 272;
constexpr double tellingPoints = 12;

double logistic(double value)
{
    return 1 / (1 + std::exp(-value));
}

double whiteChances(const Evaluation& evaluation)
{
    if (const auto* centipawns = std::get_if<Centipawns>(&evaluation))
        return logistic(centipawns->value / tellingCentipawns);
    if (const auto* mate = std::get_if<Mate>(&evaluation))
        return mate->winner == Side::White ? 1 : 0;
    const auto& prospects = std::get<Prospects>(evaluation);
    return prospects.winRate.value_or(logistic(prospects.points.value_or(0) / tellingPoints));
}

} // namespace

double winningChances(const Evaluation& evaluation, Side side)
{
    return side == Side::White ? whiteChances(evaluation) : 1 - whiteChances(evaluation);
}

std::string evaluationText(const Evaluation& evaluation)
{
    if (const auto* centipawns = std::get_if<Centipawns>(&evaluation))
        return centipawns->value == 0 ? "0.00" : fmt::format("{:+.2f}", centipawns->value / 100.0);
    if (const auto* mate = std::get_if<Mate>(&evaluation))
        return fmt::format("#{}{}", mate->winner == Side::White ? "" : "-", mate->moves);
    const auto& [winRate, points] = std::get<Prospects>(evaluation);
    const Side leader = (points ? *points > 0 : whiteChances(evaluation) > 0.5) ? Side::White : Side::Black;
    std::string text = leader == Side::White ? "W" : "B";
    if (points)
        text += fmt::format("+{:.1f}", std::abs(*points));
    if (winRate)
        text += fmt::format(" {:.0f}%", 100 * winningChances(evaluation, leader));
    return text;
}

} // namespace kifolio
