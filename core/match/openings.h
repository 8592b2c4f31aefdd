#pragma once

#include "core/engines/search.h"
#include "core/slice/file_search.h"

namespace kifolio {

/// Where a pair of games begins.
struct Opening {
    const Rules* rules = nullptr;
    std::string start;
    std::vector<Step> steps; ///< The root's, then those of the moves.
    bool operator==(const Opening&) const = default;
};

struct OpeningChoice {
    const Rules* rules = nullptr;
    std::size_t count = 1; ///< At most. A source may have fewer that differ.
    int plies = 8;         ///< How far a game or a book is followed.
    std::uint64_t seed = 0;
};

/// Hands games to a sink.
using GameSource = std::function<Result<>(const GameSink&)>;

// Each of these picks different openings at random, leaves out those in which the game is over, and fails if that
// leaves none. The same seed gives the same openings.

/// The beginnings of the games that are played on these rules' board.
[[nodiscard]] Result<std::vector<Opening>> openingsFromGames(const GameSource& source, const OpeningChoice& choice);
/// By its ending, the file is a Polyglot book (.bin), a position a line (.epd, .fen), or games that match the query.
[[nodiscard]] Result<std::vector<Opening>> openingsFromFile(const std::filesystem::path& file,
                                                            const OpeningChoice& choice, const Query& query = {},
                                                            const Job& job = {});
/// Just this position, with the way to it.
[[nodiscard]] Result<std::vector<Opening>> openingAt(const EnginePosition& position);
/// The usual start, or some of the starts of a game that is shuffled.
[[nodiscard]] std::vector<Opening> usualOpenings(const OpeningChoice& choice);

} // namespace kifolio
