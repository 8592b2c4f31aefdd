#pragma once

#include <vector>

namespace kifolio {

/// Adds to the earlier positions that repetition is judged by, of which at least the last 512 are kept. Each variation
/// copies them, so without a bound a long line would cost the square of its length.
template <typename Visit>
void addToHistory(std::vector<Visit>& history, const Visit& visit)
{
    constexpr std::ptrdiff_t leastKept = 512;
    if (std::ssize(history) == 2 * leastKept)
        history.erase(history.begin(), history.begin() + leastKept);
    history.push_back(visit);
}

} // namespace kifolio
