#include "db/tally_facts.h"

#include "core/base/processor.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include <bit>
#include <cstring>

namespace kifolio::db {

#ifdef __x86_64__
namespace {

/// By a byte, the places of its set bits, a byte each.
constexpr auto placesOfBits = [] {
    std::array<std::uint64_t, 256> places{};
    for (unsigned byte = 0; byte < places.size(); ++byte) {
        for (int place = 7; place >= 0; --place)
            places[byte] = (byte >> place & 1) ? places[byte] << 8 | place : places[byte];
    }
    return places;
}();

[[gnu::target("avx2,popcnt")]] TallyFacts* copyChosenByEights(const TallyFacts* games, std::uint64_t bits,
                                                              TallyFacts* out)
{
#pragma GCC unroll 8
    for (int first = 0; first < 64; first += 8) {
        const auto byte = static_cast<std::uint8_t>(bits >> first);
        const __m256i places = _mm256_cvtepu8_epi32(_mm_loadu_si64(&placesOfBits[byte]));
        const __m256i eight = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(games + first));
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(out), _mm256_permutevar8x32_epi32(eight, places));
        out += __builtin_popcount(byte);
    }
    return out;
}

} // namespace
#endif

TallyFacts* copyChosen(const TallyFacts* games, std::uint64_t bits, TallyFacts* out)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        return copyChosenByEights(games, bits, out);
#endif
    return copyChosenPlainly(games, bits, out);
}

TallyFacts* copyChosenPlainly(const TallyFacts* games, std::uint64_t bits, TallyFacts* out)
{
    for (; bits != 0; bits &= bits - 1)
        *out++ = games[std::countr_zero(bits)];
    return out;
}

KIFOLIO_TUNED GameTally tallyOf(std::span<const TallyFacts> games)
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
