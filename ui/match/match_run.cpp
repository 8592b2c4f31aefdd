#include "ui/match/match_run.h"

#include "core/match/match_file.h"
#include "ui/collection/display_text.h"

#include <mutex>

namespace kifolio::ui {

/// What the match's thread has to tell.
struct MatchRun::Mailbox {
    std::mutex mutex;
    std::array<std::string, 2> names;
    Standings standings;
    std::vector<MatchGame> newGames;
    std::optional<LiveMatchGame> live;

    void postThinking(int round, const GameInPlay& state)
    {
        const std::lock_guard lock(mutex);
        if (!live || live->round != round || live->game.tree.size() != state.game.tree.size()) {
            const bool isSameGame = live && live->round == round;
            live = LiveMatchGame{round,
                                 state.game,
                                 state.clock,
                                 state.turn,
                                 std::chrono::steady_clock::now(),
                                 isSameGame ? live->lines : decltype(live->lines){}};
        }
        if (!state.lines.empty())
            live->lines[static_cast<int>(state.turn)] = state.lines.front();
    }

    void postGame(const MatchGame& played, const Standings& now)
    {
        const std::lock_guard lock(mutex);
        newGames.push_back(played);
        standings = now;
        live.reset();
    }
};

MatchRun::MatchRun(MatchSetup setup, QObject* parent)
    : QObject(parent), setup_(std::move(setup)),
      mailbox_(std::make_shared<Mailbox>()), names_{setup_.plan.entrants[0].spec.name,
                                                    setup_.plan.entrants[1].spec.name}
{
    mailbox_->names = names_;
    connect(&ticking_, &QTimer::timeout, this, &MatchRun::collect);
    ticking_.start(100);
    playing_.start([match = setup_, mailbox = mailbox_](const Job& job) { return play(match, *mailbox, job); },
                   [this](const Result<Standings>& outcome) {
                       if (!outcome && outcome.error().message != cancelled().value().message)
                           error_ = outcome.error();
                       ticking_.stop();
                       collect();
                   });
}

Result<Standings> MatchRun::play(MatchSetup setup, Mailbox& mailbox, const Job& job)
{
    auto file = MatchFile::open(toPath(setup.file), IfExists::Refuse, *setup.rules);
    if (!file)
        return passOn(file);
    auto openings = setup.findOpenings(job);
    if (!openings)
        return passOn(openings);
    setup.plan.openings = std::move(*openings);
    const MatchWatch watch{[&](const std::array<std::string, 2>& names) {
                               const std::lock_guard lock(mailbox.mutex);
                               mailbox.names = names;
                           },
                           [&](int round, const GameInPlay& state) { mailbox.postThinking(round, state); },
                           [&](const MatchGame& played, const Standings& standings) {
                               Result<> saved = file->add(played.game);
                               mailbox.postGame(played, standings);
                               return saved;
                           }};
    return playMatch(setup.plan, watch, job);
}

void MatchRun::collect()
{
    {
        const std::lock_guard lock(mailbox_->mutex);
        names_ = mailbox_->names;
        standings_ = mailbox_->standings;
        for (MatchGame& played : std::exchange(mailbox_->newGames, {}))
            finished_.push_back(std::move(played));
        live_ = ticking_.isActive() ? mailbox_->live : std::nullopt;
    }
    emit advanced();
}

} // namespace kifolio::ui
