#include "core/match/match.h"

#include "core/base/ascii.h"
#include "core/tablebase/tablebase.h"

#include <cassert>

namespace kifolio {
namespace {

Result<std::unique_ptr<Engine>> enter(const Entrant& entrant, const Rules& rules, const Job& job)
{
    auto engine = Engine::start(entrant.spec, entrant.settings, job.stop);
    if (engine && !(*engine)->identity().plays(rules))
        return failure("{} does not play {}", (*engine)->spec().name, rules.variant());
    return engine;
}

/// The engine's own name, which has its version, unless the user has given it another.
std::string entrantName(const Engine& engine)
{
    const std::string given = lowered(engine.spec().name);
    const bool isOwn = lowered(engine.identity().name).starts_with(given) ||
                       given == lowered(engine.spec().command.filename().string());
    return isOwn ? engine.identity().name : engine.spec().name;
}

void tally(Standings& standings, const MatchGame& played)
{
    const GameResult result = played.ending.result;
    if (result == GameResult::Draw)
        ++standings.draws;
    else if (result != GameResult::Unknown)
        ++((result == GameResult::WhiteWon) == (played.firstEntrant == Side::White) ? standings.wins
                                                                                    : standings.losses);
}

} // namespace

Result<Standings> playMatch(const MatchPlan& plan, const MatchWatch& watch, const Job& job)
{
    assert(!plan.openings.empty());
    const Rules& rules = *plan.openings.front().rules;
    if (plan.terms.control.isUnlimited() && !plan.terms.depth && !plan.terms.nodes)
        return failure("a match without a clock needs a limit on depth or nodes");
    GameTerms terms = plan.terms;
    const bool hasTables = !plan.syzygyPath.empty() && tablebase::isFor(rules);
    terms.adjudication.usesTables &= hasTables;
    if (const auto tables = terms.adjudication.usesTables ? tablebase::open(plan.syzygyPath) : 0; !tables)
        return passOn(tables);

    std::array<std::unique_ptr<Engine>, 2> engines;
    std::array<std::string, 2> names;
    for (std::size_t i = 0; i < engines.size(); ++i) {
        auto engine = enter(plan.entrants[i], rules, job);
        if (!engine)
            return passOn(engine);
        engines[i] = std::move(*engine);
        names[i] = entrantName(*engines[i]);
    }
    if (names[0] == names[1])
        names = {names[0] + " (1)", names[1] + " (2)"};
    if (watch.onStart)
        watch.onStart(names);

    Standings standings;
    const Side opener = rules.initialSetup().turn;
    for (int round = 1; round <= plan.games && !job.isStopped(); ++round) {
        MatchGame played{.round = round, .firstEntrant = round % 2 == 1 ? opener : opponent(opener)};
        const std::size_t white = played.firstEntrant == Side::White ? 0 : 1;
        played.game = beginRecord(plan.openings[(round - 1) / 2 % plan.openings.size()],
                                  {names[0] + " - " + names[1], round, names[white], names[1 - white]}, terms.control,
                                  terms.komi);
        const std::size_t openingSize = played.game.tree.size();
        Side thinker = opener;
        played.ending =
            playOut(played.game, *engines[white], *engines[1 - white], terms, job.stop, [&](const GameInPlay& live) {
                thinker = live.turn;
                job.report(round - 1, round - 1, plan.games);
                if (watch.onThinking)
                    watch.onThinking(round, live);
            });
        if (played.ending.cause == Ending::Cause::Stopped && played.game.tree.size() == openingSize)
            break;
        if (played.ending.cause == Ending::Cause::Time || played.ending.cause == Ending::Cause::EngineFault)
            played.culprit = thinker == Side::White ? white : 1 - white;
        tally(standings, played);
        if (const auto taken = watch.onGame ? watch.onGame(played, standings) : Result<>(); !taken)
            return passOn(taken);
    }
    return standings;
}

} // namespace kifolio
