#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;

namespace kifolio::ui {

class BoardPanel;
class GameDocument;
class ServerGames;

/// Stands under the board while it shows a server's game: what the game is, and a button for each enabled action.
/// It also runs the board's clocks, and turns the board to the user's side.
class ServerGameBar : public QWidget {
    Q_OBJECT

public:
    ServerGameBar(const ServerGames& games, BoardPanel& board, const QList<QAction*>& actions);

private:
    void showGame();
    void showClocks();

    const ServerGames& games_;
    BoardPanel& board_;
    QLabel* title_;
    QTimer ticking_;
    std::weak_ptr<GameDocument> shown_;
};

} // namespace kifolio::ui
