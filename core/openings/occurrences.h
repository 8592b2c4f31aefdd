#pragma once

#include "core/openings/build_options.h"
#include "core/openings/tally_runs.h"
#include "core/query/facts.h"

namespace kifolio::openings {

/// What building a book needs of a game.
struct BookGame {
    const Rules* rules = nullptr;
    std::string start;
    std::string steps;
    std::string notes; ///< As in PackedGame. They may be left out unless variations count.
    GameFacts facts;
};

/// Appends a tally for each move of the game that counts. False for a game that a book of these rules cannot hold.
bool appendOccurrences(const Rules& rules, const BookGame& game, const BuildOptions& options, std::vector<Tally>& out);

} // namespace kifolio::openings
