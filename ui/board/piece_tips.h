#pragma once

#include "core/variants/piece_moves.h"

#include <QObject>

namespace kifolio::ui {

class BoardView;
class GameCursor;

/// In a game from a definition file, names the piece under the pointer and its square, with a diagram of its moves.
class PieceTips : public QObject {
    Q_OBJECT

public:
    /// The board owns it.
    PieceTips(const GameCursor& cursor, BoardView& board);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] static QString legendOf(std::span<const DiagramMark> marks);
    [[nodiscard]] QString textFor(Piece piece, Square square) const;

    const GameCursor& cursor_;
    BoardView& board_;
};

} // namespace kifolio::ui
