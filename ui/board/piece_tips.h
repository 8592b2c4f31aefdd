#pragma once

#include <QObject>

namespace kifolio::ui {

class BoardView;
class GameCursor;

/// In a game from a definition file, names the piece under the pointer and its square, with its moves in XBetza.
class PieceTips : public QObject {
    Q_OBJECT

public:
    /// The board owns it.
    PieceTips(const GameCursor& cursor, BoardView& board);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const GameCursor& cursor_;
    BoardView& board_;
};

} // namespace kifolio::ui
