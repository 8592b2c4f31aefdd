#pragma once

#include "core/play/sitting.h"
#include "ui/board/board_tool.h"

#include <QObject>

class QAction;
class QMenu;
class QSettings;

namespace kifolio::ui {

class BoardPanel;
class GameCursor;
class GuideLink;
class LiveGame;
class PlayBar;

/// Playing a game on the board. One game is played at a time, and pauses while another is shown. It belongs to the
/// panel; the ids of its actions are play.new, .resume, .pause, .takeBack, .pass, .moveNow, .draw, .resign, .accept,
/// .playOn and .leave; play.menu holds them all.
class PlayControl : public QObject, private BoardTool {
    Q_OBJECT

public:
    PlayControl(GameCursor& cursor, BoardPanel& panel, QSettings& settings, QWidget& window);
    ~PlayControl() override;

    /// Plays this game, or without one goes on with the one that is shown.
    void start(const std::optional<Game>& game, const PlayTerms& terms);
    /// While the board is put to another use, the game is paused and its commands are out of reach.
    void setSuspended(bool isSuspended);
    /// Brings the clocks in the record up to the second, as before saving it.
    void noteClocks();
    /// Whether the game's engine is told what is done with the pieces.
    [[nodiscard]] bool isGuiding() const { return guide_ != nullptr; }

signals:
    /// The receiver puts the game on the cursor before it returns.
    void newGameRequested(const kifolio::Game& game);
    /// The receiver ends the board's other use, if it can, before it returns.
    void boardWanted();
    /// The user wants to choose among all variants.
    void otherGamesRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool press(const BoardPointer& pointer) override;
    bool takeMove(const Move& move) override;
    [[nodiscard]] bool takesClicks() const override;

    void makeActions();
    void openDialog(bool resumes);
    void stop();
    /// Null unless its game is on the board.
    [[nodiscard]] LiveGame* shown() const;
    [[nodiscard]] bool isAtLastMove() const;
    void showState();
    void showClocks();
    void linkGuide();
    void showCount();
    [[nodiscard]] QString statusText() const;

    GameCursor& cursor_;
    BoardPanel& panel_;
    QSettings& settings_;
    QMenu* menu_;
    PlayBar* bar_ = nullptr;
    std::unique_ptr<LiveGame> live_;
    std::unique_ptr<GuideLink> guide_;
    std::weak_ptr<const QObject> begun_; ///< The document of the last new game.
    std::optional<GameClock> saved_;     ///< Of a shown game that nobody is playing.
    std::vector<Square> dead_;
    bool isSuspended_ = false;
    QAction* new_ = nullptr;
    QAction* resume_ = nullptr;
    QAction* pause_ = nullptr;
    QAction* takeBack_ = nullptr;
    QAction* pass_ = nullptr;
    QAction* moveNow_ = nullptr;
    QAction* draw_ = nullptr;
    QAction* resign_ = nullptr;
    QAction* accept_ = nullptr;
    QAction* playOn_ = nullptr;
    QAction* leave_ = nullptr;
};

} // namespace kifolio::ui
