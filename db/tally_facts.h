#pragma once

#include "core/query/move_tally.h"

#include <span>

namespace kifolio::db {

/// What the explorer counts of a game for one side, in four bytes: near the start it reads this of every game.
enum class TallyFacts : std::uint32_t {};

constexpr int tallyResultShift = 16;
constexpr int tallyYearShift = 18; ///< A year has four digits, and so 14 bits.

constexpr TallyFacts tallyFactsOf(const GameFacts& facts, Side mover)
{
    const std::uint32_t rating = mover == Side::White ? facts.whiteElo : facts.blackElo;
    return TallyFacts{rating | static_cast<std::uint32_t>(facts.result) << tallyResultShift |
                      std::uint32_t{facts.date.year} << tallyYearShift};
}

/// Copies those of 64 games whose bits are set, and returns the end of the copies. It may write eight more.
[[nodiscard]] TallyFacts* copyChosen(const TallyFacts* games, std::uint64_t bits, TallyFacts* out);
/// The same on any processor, a game at a time.
[[nodiscard]] TallyFacts* copyChosenPlainly(const TallyFacts* games, std::uint64_t bits, TallyFacts* out);

/// The same as GameTally::add for each, of at most a segment's games.
[[nodiscard]] GameTally tallyOf(std::span<const TallyFacts> games);

} // namespace kifolio::db
