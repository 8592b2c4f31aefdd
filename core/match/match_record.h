#pragma once

#include "core/match/openings.h"
#include "core/play/game_record.h"

// Writing down a game between engines, in the tags and commands of its own format.
namespace kifolio {

/// The opening as a game with its tags. Komi is the usual one unless given.
[[nodiscard]] Game beginRecord(const Opening& opening, const Pairing& pairing, const TimeControl& control,
                               std::optional<double> komi);

/// Adds the engine's move after `last`, with its evaluation, the time that it took and what its clock shows now.
NodeId recordMove(Game& game, NodeId last, const SearchResult& found, const std::optional<ClockReading>& clock);

void recordEnding(Game& game, NodeId last, const Ending& ending);

} // namespace kifolio
