#pragma once

#include "core/match/referee.h"
#include "core/match/standings.h"

namespace kifolio {

struct Entrant {
    EngineSpec spec;
    EngineSettings settings;
};

struct MatchPlan {
    std::array<Entrant, 2> entrants;
    int games = 2;
    /// Each is played twice, with the colours exchanged; after the last comes the first again. All have the same rules.
    std::vector<Opening> openings;
    GameTerms terms;
    std::string syzygyPath; ///< For adjudication.
};

struct MatchGame {
    Game game;
    Ending ending;
    int round = 1;
    Side firstEntrant = Side::White;
    /// The entrant, 0 or 1, that failed or ran out of time.
    std::optional<std::size_t> culprit;
};

/// Each is optional, and is called on the match's thread.
struct MatchWatch {
    /// The engines run, and will be called by these names.
    std::function<void(const std::array<std::string, 2>&)> onStart;
    std::function<void(int round, const GameInPlay&)> onThinking;
    /// Also gets a game that was stopped after some moves, which has no result. An error ends the match.
    std::function<Result<>(const MatchGame&, const Standings&)> onGame;
};

/// Plays the games one after another, and waits until they are over or the job is stopped. The first entrant has the
/// usual first move in odd rounds. It fails if an engine does not start or play this game, or if the tablebases or
/// the terms are at fault; an engine that fails later only loses that game.
[[nodiscard]] Result<Standings> playMatch(const MatchPlan& plan, const MatchWatch& watch = {}, const Job& job = {});

} // namespace kifolio
