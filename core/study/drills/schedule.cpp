#include "core/study/drills/schedule.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace kifolio::training {
namespace {

/// Numbered as in the algorithm's description.
constexpr std::array<double, 19> w{0.40255, 1.18385, 3.173, 15.69105, 7.1949, 0.5345, 1.4604, 0.0046,  1.54575, 0.1192,
                                   1.01925, 1.9395,  0.11,  0.29605,  2.2698, 0.2315, 2.9898, 0.51655, 0.6621};

double firstDifficulty(int grade)
{
    return std::clamp(w[4] - std::exp(w[5] * (grade - 1)) + 1, 1.0, 10.0);
}

double nextDifficulty(double difficulty, int grade)
{
    constexpr int easy = 4;
    const double moved = difficulty - w[6] * (grade - 3) * (10 - difficulty) / 9;
    return std::clamp(w[7] * firstDifficulty(easy) + (1 - w[7]) * moved, 1.0, 10.0);
}

double nextStability(const Memory& memory, Grade grade, Day today)
{
    const double stability = memory.stability;
    const auto days = static_cast<double>((today - memory.reviewed).count());
    if (days < 1)
        return stability * std::exp(w[17] * (static_cast<int>(grade) - 3 + w[18]));
    const double forgotten = 1 - 1 / std::sqrt(1 + 19.0 / 81 * days / stability);
    if (grade == Grade::Again) {
        return std::min(w[11] * std::pow(memory.difficulty, -w[12]) * (std::pow(stability + 1, w[13]) - 1) *
                            std::exp(w[14] * forgotten),
                        stability / std::exp(w[17] * w[18]));
    }
    return stability * (1 + std::exp(w[8]) * (11 - memory.difficulty) * std::pow(stability, -w[9]) *
                                std::expm1(w[10] * forgotten) * (grade == Grade::Hard ? w[15] : 1));
}

} // namespace

Memory afterReview(const std::optional<Memory>& before, Grade grade, Day today)
{
    constexpr double century = 36500;
    const int number = static_cast<int>(grade);
    const double stability =
        before ? std::clamp(nextStability(*before, grade, today), 0.01, century) : w.at(number - 1);
    const std::chrono::days interval(grade == Grade::Again ? 0 : std::max(1L, std::lround(stability)));
    return {stability, before ? nextDifficulty(before->difficulty, number) : firstDifficulty(number), today,
            today + interval};
}

} // namespace kifolio::training
