#pragma once

#include "core/query/facts.h"

#include <array>

namespace kifolio {

struct GameTally {
    std::array<std::uint32_t, 4> byResult{}; ///< By GameResult.
    std::uint64_t ratingSum = 0;
    std::uint32_t ratedGames = 0;
    std::uint32_t afterTenuki = 0; ///< Games in which a move outside the shape came first.
    std::uint16_t firstYear = 0;   ///< Like lastYear, zero if no game has a date.
    std::uint16_t lastYear = 0;
    bool operator==(const GameTally&) const = default;

    /// One game, seen with its colours swapped or not. `mover` is the side, as seen, whose rating counts.
    [[nodiscard]] static GameTally of(const GameFacts& facts, Side mover, bool swapsColours, bool isAfterTenuki);

    /// The rating counted is that of the side to move.
    void add(const GameFacts& facts, Side turn)
    {
        const std::uint16_t rating = turn == Side::White ? facts.whiteElo : facts.blackElo;
        ++byResult[static_cast<std::size_t>(facts.result)];
        ratingSum += rating;
        ratedGames += rating != 0 ? 1 : 0;
        addYears(facts.date.year, facts.date.year);
    }

    void add(const GameTally& other);
    [[nodiscard]] std::uint32_t games() const { return byResult[0] + byResult[1] + byResult[2] + byResult[3]; }
    [[nodiscard]] std::uint32_t count(GameResult result) const { return byResult[static_cast<std::size_t>(result)]; }
    [[nodiscard]] std::optional<std::uint32_t> averageRating() const;

private:
    void addYears(std::uint16_t first, std::uint16_t last)
    {
        // Less one, "unknown" is the highest year.
        firstYear = static_cast<std::uint16_t>(std::min<std::uint16_t>(firstYear - 1, first - 1) + 1);
        lastYear = std::max(lastYear, last);
    }
};

/// The moves played from one position, or next inside one shape: what the explorer shows.
struct MoveTally {
    struct Row {
        Move move;
        std::string text;
        GameTally games;
        bool operator==(const Row&) const = default;
    };
    GameTally total;       ///< The rows, tenuki and ended together.
    std::vector<Row> rows; ///< A shape's are where it was drawn, and of either colour.
    GameTally tenuki;      ///< Games that went on outside the shape, and never played in it as it stood.
    GameTally ended;       ///< Games with no further move from there.
    bool operator==(const MoveTally&) const = default;

    void add(const std::optional<Move>& move, const GameTally& games);
    /// Counts a game in which a shape was found, turned and recoloured as the hit says.
    void add(const Hit& hit, const GameFacts& facts);
    /// Writes the moves' texts and sorts the rows: most frequent first, ties by their text.
    void finish(const Position& position);
};

} // namespace kifolio
