#include "core/match/standings.h"

#include <fmt/core.h>

#include <cmath>

namespace kifolio {
namespace {

double eloOfShare(double share)
{
    return 400 * std::log10(share / (1 - share));
}

} // namespace

std::optional<EloDifference> Standings::elo() const
{
    if (wins + draws == 0 || losses + draws == 0)
        return std::nullopt;
    // Half a win and half a loss are added to the variance's sample, or a run of draws would claim no error at all.
    const double mean = share();
    const double squares =
        (wins + 0.5) * std::pow(1 - mean, 2) + draws * std::pow(0.5 - mean, 2) + (losses + 0.5) * mean * mean;
    const double standardError = std::sqrt(squares / (games() + 1) / games());
    const double eloPerShare = 400 / (std::log(10) * mean * (1 - mean));
    return EloDifference{eloOfShare(mean), 1.96 * standardError * eloPerShare};
}

double Standings::superiority() const
{
    return wins + losses == 0 ? 0.5 : 0.5 + 0.5 * std::erf((wins - losses) / std::sqrt(2.0 * (wins + losses)));
}

std::string eloText(const EloDifference& elo)
{
    return fmt::format("{:+} ± {}", std::lround(elo.value), std::lround(elo.error));
}

} // namespace kifolio
