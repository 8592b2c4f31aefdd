#pragma once

#include "ui/engine/live_engine.h"

class QSettings;

namespace kifolio::ui {

class GameCursor;

/// Keeps some engines analysing the cursor's position. Each family of games has its own engines and number of lines,
/// which are remembered.
class LiveAnalysis : public QObject {
    Q_OBJECT

public:
    static constexpr int mostLines = 10;

    LiveAnalysis(GameCursor& cursor, QSettings& settings, QObject* parent = nullptr);

    [[nodiscard]] GameCursor& cursor() const { return cursor_; }
    [[nodiscard]] bool isOn() const { return isOn_; }
    /// It goes off and stays off while the game is one to be played without help.
    void setOn(bool isOn);

    [[nodiscard]] const std::vector<std::unique_ptr<LiveEngine>>& engines() const { return engines_; }
    /// Adds one that is not in use, if there is any.
    void addEngine();
    void replaceEngine(std::size_t index, const std::string& name);
    void removeEngine(std::size_t index);
    void restartEngine(std::size_t index);

    /// The first engine that has something to say, which the board follows; null if none has.
    [[nodiscard]] const LiveEngine* leader() const;
    /// The leader's best line; empty if there is none.
    [[nodiscard]] std::vector<Move> bestLine() const;
    [[nodiscard]] int lineCount() const;
    void setLineCount(int count);

    /// They are forgotten when the position changes.
    [[nodiscard]] const std::vector<Move>& excluded() const { return request_.excluded; }
    /// Includes the moves again if the first is excluded, and otherwise excludes them.
    void toggleExcluded(const std::vector<Move>& moves);

signals:
    /// There are other engines than before.
    void enginesChanged();
    /// An engine has said something, or the question is another.
    void changed();
    /// Lines that were shown before no longer fit.
    void positionChanged();

private:
    [[nodiscard]] QString settingsKey(const char* name) const;
    [[nodiscard]] QStringList engineNames() const;
    void setEngineNames(const QStringList& names);
    void matchEngines();
    void followCursor();
    void ask(LiveEngine& engine);
    void askAll();

    GameCursor& cursor_;
    QSettings& settings_;
    bool isOn_ = false;
    SearchRequest request_;
    std::string syzygyPath_;
    std::vector<std::unique_ptr<LiveEngine>> engines_;
};

} // namespace kifolio::ui
