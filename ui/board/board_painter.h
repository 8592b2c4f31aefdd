#pragma once

#include "ui/board/board_geometry.h"
#include "ui/board/marks.h"

#include <QColor>

class QPainter;

namespace kifolio::ui {

/// Draws the parts of a board, in the order in which they are asked for.
class BoardPainter {
public:
    BoardPainter(QPainter& painter, const Rules& rules, const BoardGeometry& geometry);

    void drawGrid();
    void drawCoordinates();
    void tint(Square square, const QColor& colour);
    void drawCheck(Square square);
    void drawTarget(Square square, bool occupied);
    /// Shows which stone was placed last: a tint would be hidden under it.
    void drawPlacedDot(Square square, Side side);
    void drawPiece(Piece piece, const QRectF& rect);
    void drawChoice(Piece piece, const QRectF& rect, bool hovered);
    void drawMark(const Mark& mark);

private:
    void drawLabel(const std::string& text, const QRectF& rect, int alignment);
    void drawArrow(QPointF from, QPointF to, const QColor& colour);

    QPainter& painter_;
    const Rules& rules_;
    BoardGeometry geometry_;
};

} // namespace kifolio::ui
