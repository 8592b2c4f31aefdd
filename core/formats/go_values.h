#pragma once

#include "core/tree/game.h"

// What the many spellings of a Go game's rank, komi and result mean. Tags themselves are never rewritten.
namespace kifolio {

/// Ordered by strength: 30 kyu is 1, 1 dan is 31, and the professional ranks follow 9 dan.
enum class Rank : std::uint8_t { Unknown = 0, Kyu30 = 1, Dan1 = 31, Pro1 = 40, Pro9 = 48 };

/// Reads the first rank in "5k", "3 dan", "9p, Kisei", "5级", "3단", "P9段" or "九段". A dan in Chinese numerals is a
/// professional's, as is the custom, unless the text says amateur.
[[nodiscard]] Rank parseRank(std::string_view text);
/// "5k", "3d" or "9p"; empty if unknown.
[[nodiscard]] std::string rankText(Rank rank);

struct Komi {
    std::int16_t hundredths = 0; ///< Of a point.
    auto operator<=>(const Komi&) const = default;

    [[nodiscard]] double points() const { return hundredths / 100.0; }
};

/// Reads "6.5", "6,5" and "6目半"; Fox's hundredths ("650"); and the Chinese count in stones, which are worth two
/// points each ("3.75", and Fox's "375").
[[nodiscard]] std::optional<Komi> parseKomi(std::string_view text);
[[nodiscard]] std::optional<Komi> komiOf(const GameInfo& info);
/// "6.5" or "0".
[[nodiscard]] std::string komiText(Komi komi);

/// Reads "B+2.5", "W+Resign", "0", "Jigo", "White wins", "黑中盘胜" and the like. Anything else is Unknown.
[[nodiscard]] GameResult parseGoResult(std::string_view text);

} // namespace kifolio
