#pragma once

#include "core/rules/setup.h"
#include "ui/board/board_tool.h"

#include <QWidget>

namespace kifolio::ui {

class GameCursor;

/// Both hands, each at its player's end of the board, in a game that has hands. A piece is dropped by two clicks or by
/// a drag.
class HandPanel : public QWidget, private BoardTool {
    Q_OBJECT

public:
    HandPanel(GameCursor& cursor, BoardView& board);

    /// Empty if the piece is not in hand.
    [[nodiscard]] QRectF rectOf(Piece piece) const;
    /// Whose hand is at the nearer end.
    [[nodiscard]] Side sideAt(QPointF point) const;
    [[nodiscard]] QSize sizeHint() const override;

signals:
    /// While the board shows another position than the game's, presses only come here.
    void pressedInSetup(std::optional<kifolio::Piece> pile, kifolio::Side side, Qt::MouseButton button);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Pile {
        Piece piece;
        int count = 0;
    };

    bool press(const BoardPointer& pointer) override;
    bool keyPress(const QKeyEvent& event) override;
    void paint(const BoardCanvas& canvas) override;

    void showHands();
    void lift(std::optional<Piece> piece);
    /// Lets go of the lifted piece, and says whether it was dropped.
    bool dropOn(std::optional<Square> square);

    GameCursor& cursor_;
    BoardView& board_;
    std::vector<Pile> piles_;
    std::vector<Move> drops_;          ///< Of the lifted piece.
    std::optional<QPointF> draggedTo_; ///< On the board.
};

} // namespace kifolio::ui
