#pragma once

#include "core/analysis/game_analysis.h"
#include "ui/collection/collection.h"

#include <QPointer>

namespace kifolio::ui {

class GameCursor;
class GameDocument;

struct AnalysisOrder {
    EngineSpec engine;
    EngineSettings settings;
    AnalysisOptions options;
};

/// Runs one analysis at a time in the background, and writes its findings as they come.
class Analyzer : public QObject {
    Q_OBJECT

public:
    struct Status {
        std::size_t games = 0;
        std::size_t gamesDone = 0;
        std::size_t gamesSkipped = 0; ///< Damaged, unsaved, or not the engine's kind. They count as done.
        std::size_t positions = 0;    ///< Of the game in hand.
        std::size_t positionsDone = 0;
        std::size_t findings = 0;
    };

    explicit Analyzer(const GameCursor& cursor, QObject* parent = nullptr);

    /// The cursor's game, even once another is shown. The notes are edits like any other, and are undone as one.
    void analyze(AnalysisOrder order);
    /// The notes are saved into the collection every minute, and at the end.
    void analyze(Collection& collection, std::vector<db::GameId> games, AnalysisOrder order);
    /// What has been found is kept.
    void stop() { work_.requestStop(); }

    [[nodiscard]] bool isRunning() const { return work_.isRunning(); }
    [[nodiscard]] bool wasStopped() const { return work_.isStopping(); }
    [[nodiscard]] Status status() const;
    /// Of the last analysis that has finished.
    [[nodiscard]] const Result<>& outcome() const { return outcome_; }

signals:
    void progressed();
    void finished();

private:
    class Harvest;

    void start(AnalysisOrder order, std::size_t games, std::function<Result<>(Harvest&, Engine&, const Job&)> work);
    void writeToDocument();
    void writeToCollection();

    const GameCursor& cursor_;
    std::shared_ptr<Harvest> harvest_;
    std::shared_ptr<GameDocument> document_;
    QPointer<Collection> collection_;

    Result<> outcome_;
    int runs_ = 0;
    JobSlot work_;
    QTimer showing_;
    QTimer saving_;
};

} // namespace kifolio::ui
