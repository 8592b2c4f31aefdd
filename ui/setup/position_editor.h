#pragma once

#include "core/tree/game.h"
#include "ui/setup/setup_draft.h"
#include "ui/setup/setup_tool.h"

class QAction;

namespace kifolio::ui {

class BoardPanel;
class GameCursor;
class HandPanel;
class PieceTray;
class SetupBar;

/// Edit Position. Where the rules allow placements, each change is an edit of the game at once. Elsewhere the finished
/// position starts a game. It belongs to the panel; the ids of its actions are setup.edit and setup.clear.
class PositionEditor : public QObject {
    Q_OBJECT

public:
    PositionEditor(GameCursor& cursor, BoardPanel& panel);

signals:
    /// The shown game has moves, which belong to its own start.
    void newGameRequested(const kifolio::Game& game);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void begin();
    void finish();
    void end();
    void followCursor();
    void showDraft();
    void recordDraft();
    /// Puts the piece on the square or into the hand that is at this point of the screen.
    void drop(Piece piece, QPoint point);
    void pressHand(std::optional<Piece> pile, Side side, Qt::MouseButton button);

    GameCursor& cursor_;
    BoardPanel& panel_;
    SetupDraft draft_;
    SetupTool tool_;
    HandPanel* hands_;
    PieceTray* tray_;
    SetupBar* bar_;
    QAction* edit_;
    QAction* clear_;
    bool isEditing_ = false;
    bool isRecording_ = false;
    Setup original_;
};

} // namespace kifolio::ui
