#pragma once

#include "core/match/match.h"
#include "ui/collection/job_slot.h"

#include <QTimer>

namespace kifolio::ui {

struct MatchSetup {
    const Rules* rules = nullptr;
    MatchPlan plan; ///< Without its openings.
    /// Runs off the GUI thread.
    std::function<Result<std::vector<Opening>>(const Job&)> findOpenings;
    QString file; ///< For the games. It must not exist.
};

/// The game that is being played.
struct LiveMatchGame {
    int round = 0;
    Game game;
    GameClock clock;
    Side turn = Side::White;
    std::chrono::steady_clock::time_point turnBegan;
    std::array<std::optional<EngineLine>, 2> lines; ///< By side: each engine's latest best line.
};

/// A match under way on another thread, as the GUI thread sees it. However fast the engines play, it tells of changes
/// only some ten times a second. Destroying it stops the match.
class MatchRun : public QObject {
    Q_OBJECT

public:
    explicit MatchRun(MatchSetup setup, QObject* parent = nullptr);

    /// The game in play is saved as unfinished.
    void stop() { playing_.requestStop(); }
    [[nodiscard]] bool isRunning() const { return playing_.isRunning(); }

    [[nodiscard]] const MatchSetup& setup() const { return setup_; }
    [[nodiscard]] const std::array<std::string, 2>& names() const { return names_; }
    [[nodiscard]] const Standings& standings() const { return standings_; }
    [[nodiscard]] const std::vector<MatchGame>& finished() const { return finished_; }
    [[nodiscard]] const std::optional<LiveMatchGame>& live() const { return live_; }
    /// Why the match broke off, unless it was stopped.
    [[nodiscard]] const std::optional<Error>& error() const { return error_; }

signals:
    /// Sent regularly while the match runs, as clocks do, and once after its end.
    void advanced();

private:
    struct Mailbox;

    [[nodiscard]] static Result<Standings> play(MatchSetup setup, Mailbox& mailbox, const Job& job);
    void collect();

    MatchSetup setup_;
    std::shared_ptr<Mailbox> mailbox_;
    std::array<std::string, 2> names_;
    Standings standings_;
    std::vector<MatchGame> finished_;
    std::optional<LiveMatchGame> live_;
    std::optional<Error> error_;
    QTimer ticking_;
    JobSlot playing_;
};

} // namespace kifolio::ui
