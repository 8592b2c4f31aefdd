#pragma once

#include "ui/board/board_geometry.h"
#include "ui/board/marks.h"
#include "ui/board/move_entry.h"

#include <QVariantAnimation>
#include <QWidget>

namespace kifolio::ui {

class BoardPainter;
class GameCursor;

/// Shows the cursor's position and plays the moves that are made on it, in whatever game the rules describe.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(GameCursor& cursor, QWidget* parent = nullptr);

    [[nodiscard]] bool isFlipped() const { return flipped_; }
    void setFlipped(bool flipped);
    /// Shows a move as an arrow until the position changes.
    void setHintMove(std::optional<Move> move);

    /// Nothing for a game without a position.
    [[nodiscard]] std::optional<BoardGeometry> boardGeometry() const;
    /// The record's marks, the user's, and the hint.
    [[nodiscard]] std::vector<Mark> marks() const;
    [[nodiscard]] QSize sizeHint() const override { return {480, 480}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {160, 160}; }

signals:
    /// The board has another size, place or orientation.
    void boardGeometryChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        Square from;
        QPointF start;
        bool wasPicked = false; ///< Before this press, so that a plain click lets go of it.
        bool hasMoved = false;
    };

    void showPosition();
    void cancelEntry();
    [[nodiscard]] std::optional<Square> squareUnderPointer() const;
    void press(Square square);
    void pick(Square square, bool dragged);
    [[nodiscard]] QRectF choiceRect(std::size_t index) const;
    void choose();

    void paintHighlights(BoardPainter& board) const;
    void paintPieces(BoardPainter& board, const BoardGeometry& places) const;
    void paintChoices(BoardPainter& board) const;

    GameCursor& cursor_;
    bool flipped_ = false;
    Setup setup_;
    std::vector<Leg> lastMove_;
    std::vector<Mark> recordedMarks_;
    std::vector<Mark> drawnMarks_;
    std::optional<Mark> markInHand_;
    std::optional<Move> hint_;

    std::optional<MoveEntry> entry_;
    std::vector<Move> choices_; ///< Complete moves that differ in their piece, such as promotions.
    std::optional<Drag> drag_;
    QPointF pointer_;
    int wheelAngle_ = 0;

    std::vector<Transition::Slide> slides_;
    QVariantAnimation sliding_;
};

} // namespace kifolio::ui
