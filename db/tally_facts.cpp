#include "db/tally_facts.h"

#include <cstring>

namespace kifolio::db {

GameTally tallyOf(std::span<const TallyFacts> games)
{
    constexpr std::size_t lanes = 4;
    using Sums = std::uint32_t __attribute__((vector_size(16)));
    using Years = std::int16_t __attribute__((vector_size(16)));
    constexpr std::int16_t noYear = (1 << (32 - tallyYearShift)) - 1;
    Sums ratings{};
    Sums unrated{};
    Sums lowBits{}; // Of the results, as are the next two.
    Sums highBits{};
    Sums bothBits{};
    Years latest{};
    Years earliest = Years{} + noYear; // Less one, so that "unknown" is the highest.
    const auto count = [&](Sums facts) {
        const Sums rating = facts & UINT16_MAX;
        const Sums low = facts >> tallyResultShift & 1;
        const Sums high = facts >> (tallyResultShift + 1) & 1;
        const auto year = reinterpret_cast<Years>(facts >> tallyYearShift);
        const Years before = (year - 1) & noYear;
        ratings += rating;
        unrated -= reinterpret_cast<Sums>(rating == 0);
        lowBits += low;
        highBits += high;
        bothBits += low & high;
        latest = year > latest ? year : latest;
        earliest = before < earliest ? before : earliest;
    };
    const auto load = [&](std::size_t first, std::size_t size) {
        Sums facts{};
        std::memcpy(&facts, games.data() + first, size * sizeof(TallyFacts));
        return facts;
    };
    std::size_t done = 0;
    for (; done + lanes <= games.size(); done += lanes)
        count(load(done, lanes));
    if (done < games.size()) {
        count(load(done, games.size() - done));
        done += lanes;
    }

    const auto sum = [](Sums parts) { return parts[0] + parts[1] + parts[2] + parts[3]; };
    const std::uint32_t draws = sum(bothBits);
    const std::uint32_t whiteWins = sum(lowBits) - draws;
    const std::uint32_t blackWins = sum(highBits) - draws;
    const auto unknown = static_cast<std::uint32_t>(games.size()) - whiteWins - blackWins - draws;
    GameTally tally{
        {unknown, whiteWins, blackWins, draws}, sum(ratings), static_cast<std::uint32_t>(done) - sum(unrated)};
    std::int16_t first = noYear;
    for (std::size_t lane = 0; lane < 2 * lanes; ++lane) {
        first = std::min<std::int16_t>(first, earliest[lane]);
        tally.lastYear = std::max<std::uint16_t>(tally.lastYear, latest[lane]);
    }
    tally.firstYear = (first + 1) & noYear;
    return tally;
}

} // namespace kifolio::db
