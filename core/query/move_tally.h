#pragma once

#include "core/query/facts.h"

#include <array>

namespace kifolio {

struct GameTally {
    std::array<std::uint32_t, 4> byResult{}; ///< By GameResult.
    std::uint64_t ratingSum = 0;
    std::uint32_t ratedGames = 0;
    std::uint16_t lastYear = 0; ///< Zero if no game has a date.
    bool operator==(const GameTally&) const = default;

    /// The rating counted is that of the side to move.
    void add(const GameFacts& facts, Side turn)
    {
        const std::uint16_t rating = turn == Side::White ? facts.whiteElo : facts.blackElo;
        ++byResult[static_cast<std::size_t>(facts.result)];
        ratingSum += rating;
        ratedGames += rating != 0 ? 1 : 0;
        lastYear = std::max(lastYear, facts.date.year);
    }

    void add(const GameTally& other);
    [[nodiscard]] std::uint32_t games() const { return byResult[0] + byResult[1] + byResult[2] + byResult[3]; }
    [[nodiscard]] std::uint32_t count(GameResult result) const { return byResult[static_cast<std::size_t>(result)]; }
    [[nodiscard]] std::optional<std::uint32_t> averageRating() const;
};

/// The moves played from one position: what the explorer shows.
struct MoveTally {
    struct Row {
        Move move;
        std::string text;
        GameTally games;
        bool operator==(const Row&) const = default;
    };
    GameTally total; ///< Games that end in the position count here, and in no row.
    std::vector<Row> rows;
    bool operator==(const MoveTally&) const = default;

    void add(const std::optional<Move>& move, const GameTally& games);
    /// Writes the moves' texts and sorts the rows: most frequent first, ties by their text.
    void finish(const Position& position);
};

} // namespace kifolio
