#pragma once

#include "core/formats/go_values.h"
#include "core/formats/tag_values.h"
#include "core/tree/packed_game.h"

namespace kifolio {

/// The numbers that filters and sorting need of a game, small enough to keep for millions. Zero is "unknown" for
/// the date's parts, the ratings and the ECO code.
struct GameFacts {
    Date date;
    std::uint32_t plies = 0;
    std::uint16_t whiteElo = 0;
    std::uint16_t blackElo = 0;
    std::uint16_t eco = 0; ///< A00 is 1 and E99 is 500.
    std::uint16_t finalMen = 0;
    std::optional<Komi> komi;
    Rank whiteRank = Rank::Unknown;
    Rank blackRank = Rank::Unknown;
    BoardSize board;
    GameResult result = GameResult::Unknown;
    bool hasLine : 1 = false; ///< Without rules, a game has no known length or final position.
    bool isAnnotated : 1 = false;
    bool hasVariations : 1 = false;
    bool isDamaged : 1 = false;
    bool operator==(const GameFacts&) const = default;
};

[[nodiscard]] GameFacts factsOf(const PackedGame& game);

[[nodiscard]] Date dateOf(const GameInfo& info);

/// Reads "B90", also with something after it as in "B90a"; 0 for anything else.
[[nodiscard]] std::uint16_t ecoCode(std::string_view text);
[[nodiscard]] std::string ecoText(std::uint16_t code);

/// The first and the last day that a date may stand for, as yyyymmdd. Every month ends on the 31st here.
constexpr std::uint32_t firstDay(Date date)
{
    return date.year * 10000U + (date.month ? date.month * 100U + (date.day ? date.day : 1U) : 101U);
}

constexpr std::uint32_t lastDay(Date date)
{
    return date.year * 10000U + (date.month ? date.month * 100U + (date.day ? date.day : 31U) : 1231U);
}

/// "1987", "1987-03" or "1987-03-15"; empty if unknown.
[[nodiscard]] std::string dateText(Date date);

/// The numbers in a Round tag: "4.12" gives 4 and 12.
[[nodiscard]] std::vector<std::uint32_t> roundNumbers(std::string_view text);

/// Whether a tag's value says nothing, like "?" or "-".
[[nodiscard]] bool isPlaceholder(std::string_view value);

} // namespace kifolio
