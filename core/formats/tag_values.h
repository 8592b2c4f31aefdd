#pragma once

#include "core/rules/position.h"

// What the many spellings of tag values mean. Tags themselves are never rewritten.
namespace kifolio {

/// 0 is an unknown part.
struct Date {
    std::uint16_t year = 0;
    std::uint8_t month = 0;
    std::uint8_t day = 0;
    auto operator<=>(const Date&) const = default;
};

/// Reads "1987.??.??", "2011", "2024-03-15", "15.03.2024", "15 March 2024", "March 15, 2024", "20240315" and the
/// like. Where day and month could be either way round (01/02/2024) it gives only the year. Of SGF's
/// lists and ranges ("1941-06-21,22") it gives the first day.
[[nodiscard]] Date parseDate(std::string_view text);

/// Reads "1-0", "1:0", "½-½", "0.5-0.5", "draw", the forfeit "+/-" and the like; "*" is Unknown.
[[nodiscard]] std::optional<GameResult> parseResult(std::string_view text);

/// The leading number; none for "", "?", "0" or "-".
[[nodiscard]] std::optional<std::uint16_t> parseRating(std::string_view text);

} // namespace kifolio
