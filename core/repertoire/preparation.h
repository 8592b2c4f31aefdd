#pragma once

#include "core/repertoire/departures.h"

#include <unordered_map>

namespace kifolio::repertoire {

/// The openings of one player's games with one colour, by position, so that transpositions count together.
class PlayerTree {
public:
    static constexpr std::size_t plies = 40;

    struct Played {
        Move move;
        PlacePtr next;
        GameTally games;
    };
    struct Opening {
        std::string eco; ///< Empty for games without a code, which are told apart by their first moves.
        Way way;         ///< The first moves that most of these games began with.
        GameTally games;
    };

    PlayerTree(const Rules& rules, Side side) : rules_(&rules), side_(side) {}

    /// Passes over a game of other rules or from another start. A game counts once in a position that it repeats.
    void add(const openings::BookGame& game);

    [[nodiscard]] const Rules& rules() const { return *rules_; }
    [[nodiscard]] Side side() const { return side_; }
    [[nodiscard]] const GameTally& total() const { return total_; }
    /// The most frequent first, as are the openings.
    [[nodiscard]] std::vector<Played> moves(const Place& place) const;
    [[nodiscard]] std::vector<Opening> favourites() const;

private:
    struct Group {
        GameTally games;
        std::map<Key, std::pair<std::uint32_t, Way>> beginnings;
    };

    const Rules* rules_;
    Side side_;
    GameTally total_;
    std::unordered_map<Key, std::vector<std::pair<openings::MoveCode, GameTally>>> positions_;
    std::map<std::pair<std::uint16_t, Key>, Group> groups_; ///< By ECO code or else by position.
};

/// The side's points in percent of the games with a result; nothing if none has one.
[[nodiscard]] std::optional<double> scoreOf(const GameTally& games, Side side);

/// A position that the opponent can bring about and in which the repertoire has no move.
struct Gap {
    Way way;           ///< The likeliest.
    double chance = 0; ///< By all ways together, from 0 to 1.
    GameTally games;   ///< The opponent's games with the way's last move.
};

struct Preparation {
    std::string player;
    PlayerTree tree;
    std::vector<PlayerTree::Opening> favourites;
    std::vector<Gap> gaps; ///< The likeliest first.
    /// The chance that the repertoire outlasts the opponent's games, or the tree's depth.
    double covered = 0;
};

/// The user follows the repertoire by its weights, and the opponent plays as often as in the tree's games.
[[nodiscard]] Preparation prepare(std::string player, PlayerTree tree, const Repertoire& repertoire);

/// Two annotated games: the ways to the gaps, then the opponent's tree with a summary.
[[nodiscard]] std::vector<Game> gamesOf(const Preparation& preparation);

} // namespace kifolio::repertoire
