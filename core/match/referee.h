#pragma once

#include "core/engines/engine.h"
#include "core/match/match_record.h"

namespace kifolio {

/// What the open tablebases decide, once five men or fewer are left.
struct Adjudication {
    bool usesTables = true;
    /// A drawn position is played on, no deeper than this. Without it, it ends the game like a won one.
    std::optional<int> drawDepth;
};

struct GameTerms {
    TimeControl control;
    std::optional<int> depth;
    std::optional<std::uint64_t> nodes;
    std::optional<int> mostMoves; ///< Of each side, after which the game is a draw, or is counted.
    std::optional<double> komi;
    Adjudication adjudication;
};

/// A game as it stands while an engine thinks.
struct GameInPlay {
    const Game& game;
    const GameClock& clock;
    Side turn;
    std::span<const EngineLine> lines; ///< None as the engine begins to think.
};

/// Has the engines play on from the end of the game's main line, and writes their moves and the ending into it. It
/// waits until then. An engine that fails loses.
Ending playOut(Game& game, Engine& white, Engine& black, const GameTerms& terms, const std::stop_token& stop = {},
               const std::function<void(const GameInPlay&)>& watch = {});

} // namespace kifolio
