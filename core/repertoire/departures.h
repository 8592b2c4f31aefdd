#pragma once

#include "core/openings/occurrences.h"
#include "core/query/move_tally.h"
#include "core/repertoire/repertoire.h"

namespace kifolio::repertoire {

/// The moves of a game's main line up to any set-up stones; nothing unless it is played from the rules' usual start.
[[nodiscard]] std::optional<std::vector<Move>> openingMoves(const Rules& rules, const openings::BookGame& game);

/// A place where games went out of the repertoire.
struct Departure {
    enum class Kind : std::uint8_t {
        User,      ///< The repertoire's side played another move than it has.
        Opponent,  ///< The other side played a move that it does not expect.
        LineEnded, ///< It has no more to say.
        GameEnded, ///< The game ended inside it.
    };
    static constexpr std::size_t mostExamples = 100;

    Kind kind = Kind::User;
    Way way;                    ///< As the first of the games got there.
    std::optional<Move> played; ///< Only for the first two kinds, as is `expected`.
    std::vector<Move> expected;
    GameTally games;
    std::vector<std::pair<std::uint32_t, std::size_t>>
        examples; ///< The first games' numbers, each with its plies to there.
};

/// Finds who first left a repertoire in each game, and gathers the games by position and move.
class Departures {
public:
    explicit Departures(const Repertoire& repertoire) : repertoire_(repertoire) {}

    /// Passes over a game of other rules or from another start.
    void add(std::uint32_t number, const openings::BookGame& game);
    /// Those of most games first.
    [[nodiscard]] std::vector<Departure> take();

private:
    const Repertoire& repertoire_;
    std::map<std::pair<Key, std::optional<openings::MoveCode>>, std::size_t> indexes_;
    std::vector<Departure> found_;
};

} // namespace kifolio::repertoire
