#pragma once

#include "core/play/engine_player.h"
#include "ui/collection/job_slot.h"
#include "ui/document/game_document.h"
#include "ui/play/engine_referee.h"

#include <QElapsedTimer>
#include <QTimer>

namespace kifolio::ui {

/// A game that is being played in a document: it runs the clocks and asks the engines. It starts paused, and pauses
/// itself when an engine fails or moves are undone.
class LiveGame : public QObject {
    Q_OBJECT

public:
    LiveGame(std::shared_ptr<GameDocument> document, PlayTerms terms, QObject* parent = nullptr);
    ~LiveGame() override;

    [[nodiscard]] const std::shared_ptr<GameDocument>& document() const { return document_; }
    [[nodiscard]] const Sitting& sitting() const { return sitting_; }
    [[nodiscard]] bool isPaused() const { return isPaused_ && !sitting_.ending(); }
    [[nodiscard]] bool isRunning() const { return !isPaused_ && !sitting_.ending(); }
    [[nodiscard]] bool isEngineThinking() const { return asking_.isRunning(); }
    /// How long the side to move has been at it.
    [[nodiscard]] Milliseconds thinking() const;
    /// What has just happened, such as an engine's failure; empty if nothing has.
    [[nodiscard]] const QString& news() const { return news_; }

    void resume();
    void pause();
    /// Brings the clocks in the record up to the second.
    void noteClocks();
    /// A person's move, which ends a pause. It is ignored if it is illegal or an engine's turn.
    void play(const Move& move);
    /// Whether an engine has the last word on a person's moves. It then hears of them before they count.
    [[nodiscard]] bool isRefereed() const { return referee_ != nullptr; }
    void tell(Gesture gesture);
    void takeBack();
    void resign();
    void offerDraw();
    void moveNow() { moveNow_.request_stop(); }
    void acceptCount(const Score& score);
    void playOn();

signals:
    void changed();
    /// A running clock may show another time.
    void ticked();
    /// The engine has answered a gesture.
    void guided(const kifolio::Guidance& guidance);
    /// Both have passed. An engine takes these stones for dead.
    void countProposed(const std::vector<kifolio::Square>& dead);

private:
    /// Makes the change as an edit, and starts the next turn.
    void advance(const QString& name, const std::function<void(GameEditor&)>& change);
    void finish(const QString& name, const Ending& ending);
    void startTurn();
    void stopTurn();
    void askEngine();
    void askReferee(const Move& move);
    void askForDeadStones();
    void tick();
    void followDocument(std::optional<NodeId> node);

    std::shared_ptr<GameDocument> document_;
    Sitting sitting_;
    std::array<std::shared_ptr<EnginePlayer>, 2> engines_; ///< By side.
    std::optional<Evaluation> evaluation_;                 ///< An engine's latest.
    std::unique_ptr<EngineReferee> referee_;
    JobSlot asking_;
    std::stop_source moveNow_;
    QTimer ticker_;
    QElapsedTimer sinceResumed_;
    Milliseconds spent_{}; ///< On this move, before the last pause.
    QString news_;
    bool isPaused_ = true;
    bool isEditing_ = false;
};

} // namespace kifolio::ui
