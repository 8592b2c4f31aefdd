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
    /// For a board that is shown in another shape than the rules give it.
    BoardPainter(QPainter& painter, const Rules& rules, const BoardSpec& board, const BoardGeometry& geometry);

    void drawGrid();
    void drawCoordinates();
    void tint(Square square, const QColor& colour);
    void drawCheck(Square square);
    void drawTarget(Square square, bool occupied);
    /// A small mark that shows on a piece too.
    void drawDot(Square square, const QColor& colour);
    void drawShadow(Piece piece, const QRectF& rect);
    /// A piece that is not quite there: about to be placed, or dead.
    void drawFaintPiece(Piece piece, const QRectF& rect);
    void drawPiece(Piece piece, const QRectF& rect);
    void drawChoice(Piece piece, const QRectF& rect, bool hovered);
    void drawMark(const Mark& mark);
    /// `weight` scales its breadth.
    void drawArrow(Square from, Square to, const QColor& colour, qreal weight = 1);
    /// A disc on the square, with a line or two of text fitted into it.
    void drawBadge(Square square, const QString& text, const QColor& fill, const QColor& ink);

private:
    void drawLabel(const std::string& text, Square square, int alignment);

    QPainter& painter_;
    const Rules& rules_;
    const BoardSpec& board_;
    BoardGeometry geometry_;
};

} // namespace kifolio::ui
