#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace kifolio {

/// A fact about a game that PGN and SGF record under different names. Libraries store the first ten by number.
enum class Header : std::uint8_t {
    Event,
    Site,
    Date,
    Round,
    White,
    Black,
    Result,
    WhiteStrength, ///< A rating or a rank.
    BlackStrength,
    Eco,
    Komi,
    Handicap,
    RuleSet,
    Title,
    Opening,
    Annotator,
    Source,
    TimeControl,
    WhiteTeam,
    BlackTeam,
};

struct HeaderNames {
    std::string_view pgn;
    std::string_view sgf;

    [[nodiscard]] constexpr bool contain(std::string_view name) const { return name == pgn || name == sgf; }
};

inline constexpr std::array<HeaderNames, 20> headerNames{{
    {"Event", "EV"},     {"Site", "PC"},     {"Date", "DT"},        {"Round", "RO"},     {"White", "PW"},
    {"Black", "PB"},     {"Result", "RE"},   {"WhiteElo", "WR"},    {"BlackElo", "BR"},  {"ECO", "ECO"},
    {"Komi", "KM"},      {"Handicap", "HA"}, {"Rules", "RU"},       {"Title", "GN"},     {"Opening", "ON"},
    {"Annotator", "AN"}, {"Source", "SO"},   {"TimeControl", "TM"}, {"WhiteTeam", "WT"}, {"BlackTeam", "BT"},
}};

constexpr const HeaderNames& namesOf(Header header)
{
    return headerNames[static_cast<std::size_t>(header)];
}

/// The header that a tag of this name holds, in either format.
constexpr std::optional<Header> headerNamed(std::string_view name)
{
    for (std::size_t i = 0; i < headerNames.size(); ++i) {
        if (headerNames[i].contain(name))
            return static_cast<Header>(i);
    }
    return std::nullopt;
}

} // namespace kifolio
