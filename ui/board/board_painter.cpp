#include "ui/board/board_painter.h"

#include "ui/board/piece_set.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace kifolio::ui {
namespace {

QColor colourOf(Mark::Colour colour)
{
    constexpr QRgb colours[] = {0xB8177A2E, 0xB8C42B2B, 0xB01F66C1, 0xC8E89A0C};
    return QColor::fromRgba(colours[static_cast<int>(colour)]);
}

} // namespace

BoardPainter::BoardPainter(QPainter& painter, const Rules& rules, const BoardGeometry& geometry)
    : painter_(painter), rules_(rules), geometry_(geometry)
{
    painter_.setRenderHint(QPainter::Antialiasing);
}

void BoardPainter::drawGrid()
{
    const BoardSize size = rules_.board().size;
    const auto centreOf = [this](int column, int row) {
        return geometry_.rectOf(geometry_.squareIn(column, row)).center();
    };
    if (rules_.board().grid == BoardSpec::Grid::Intersections) {
        painter_.fillRect(geometry_.frame(), theme().goBoard);
        painter_.setRenderHint(QPainter::Antialiasing, false);
        painter_.setPen(QPen(theme().boardInk, 0));
        for (int column = 0; column < size.files; ++column)
            painter_.drawLine(centreOf(column, 0), centreOf(column, size.ranks - 1));
        for (int row = 0; row < size.ranks; ++row)
            painter_.drawLine(centreOf(0, row), centreOf(size.files - 1, row));
        painter_.setRenderHint(QPainter::Antialiasing);
        return;
    }
    for (std::uint8_t file = 0; file < size.files; ++file) {
        for (std::uint8_t rank = 0; rank < size.ranks; ++rank)
            tint({file, rank}, (file + rank) % 2 == 0 ? theme().darkSquare : theme().lightSquare);
    }
}

void BoardPainter::drawCoordinates()
{
    const BoardSpec& board = rules_.board();
    const qreal side = geometry_.squareSize();
    const bool inside = board.grid == BoardSpec::Grid::Cells;
    QFont font = painter_.font();
    font.setPixelSize(qBound(7, qRound(side * (inside ? 0.19 : 0.4)), 14));
    font.setWeight(QFont::Medium);
    painter_.setFont(font);
    const auto labelRect = [&](Square square, QPointF outwards) {
        const bool onDark = inside && theme().isDark && (square.file + square.rank) % 2 == 0;
        painter_.setPen(onDark ? QColor(Qt::white) : theme().boardInk);
        const QRectF rect = geometry_.rectOf(square);
        return inside ? rect.adjusted(2, 0.5, -2, -0.5) : rect.translated(outwards * 0.75 * side);
    };
    for (int column = 0; column < board.size.files; ++column) {
        const Square square = geometry_.squareIn(column, board.size.ranks - 1);
        drawLabel(board.fileLabels[square.file], labelRect(square, {0, 1}),
                  inside ? Qt::AlignRight | Qt::AlignBottom : Qt::AlignCenter);
    }
    for (int row = 0; row < board.size.ranks; ++row) {
        const Square square = geometry_.squareIn(0, row);
        drawLabel(board.rankLabels[square.rank], labelRect(square, {-1, 0}),
                  inside ? Qt::AlignLeft | Qt::AlignTop : Qt::AlignCenter);
    }
}

void BoardPainter::drawLabel(const std::string& text, const QRectF& rect, int alignment)
{
    painter_.drawText(rect, alignment, QString::fromStdString(text));
}

void BoardPainter::tint(Square square, const QColor& colour)
{
    painter_.fillRect(geometry_.rectOf(square), colour);
}

void BoardPainter::drawCheck(Square square)
{
    const QRectF rect = geometry_.rectOf(square);
    QColor clear = theme().check;
    clear.setAlpha(0);
    QRadialGradient glow(rect.center(), 0.68 * rect.width());
    glow.setColorAt(0.35, theme().check);
    glow.setColorAt(1, clear);
    painter_.fillRect(rect, glow);
}

void BoardPainter::drawTarget(Square square, bool occupied)
{
    const QRectF rect = geometry_.rectOf(square);
    const qreal radius = rect.width() * (occupied ? 0.56 : 0.14);
    QPainterPath shape;
    shape.addEllipse(rect.center(), radius, radius);
    if (occupied) {
        QPainterPath whole;
        whole.addRect(rect);
        shape = whole.subtracted(shape);
    }
    painter_.fillPath(shape, theme().target);
}

void BoardPainter::drawPlacedDot(Square square, Side side)
{
    const qreal radius = 0.22 * geometry_.squareSize();
    painter_.setPen(QPen(side == Side::White ? Qt::black : Qt::white, radius / 3));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawEllipse(geometry_.rectOf(square).center(), radius, radius);
}

void BoardPainter::drawPiece(Piece piece, const QRectF& rect)
{
    const int pixels = qRound(rect.width() * painter_.device()->devicePixelRatioF());
    painter_.drawPixmap(rect, piecePicture(rules_.kindOf(piece.type), piece.side, pixels),
                        QRectF(0, 0, pixels, pixels));
}

void BoardPainter::drawChoice(Piece piece, const QRectF& rect, bool hovered)
{
    painter_.setPen(hovered ? QPen(theme().accent, 2) : QPen(Qt::NoPen));
    painter_.setBrush(theme().lightSquare.lighter(hovered ? 115 : 105));
    painter_.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 6, 6);
    drawPiece(piece, rect);
}

void BoardPainter::drawMark(const Mark& mark)
{
    const QPointF from = geometry_.rectOf(mark.from).center();
    if (mark.from != mark.to) {
        drawArrow(from, geometry_.rectOf(mark.to).center(), colourOf(mark.colour));
        return;
    }
    const qreal side = geometry_.squareSize();
    painter_.setPen(QPen(colourOf(mark.colour), 0.07 * side));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawEllipse(from, 0.455 * side, 0.455 * side);
}

void BoardPainter::drawArrow(QPointF from, QPointF to, const QColor& colour)
{
    const QLineF line(from, to);
    const qreal tip = line.length() / geometry_.squareSize() - 0.05;
    const qreal neck = tip - 0.42;
    const QPointF outline[] = {{0.25, -0.08}, {neck, -0.08}, {neck, -0.26}, {tip, 0},
                               {neck, 0.26},  {neck, 0.08},  {0.25, 0.08}};
    painter_.save();
    painter_.translate(from);
    painter_.rotate(-line.angle());
    painter_.scale(geometry_.squareSize(), geometry_.squareSize());
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colour);
    painter_.drawPolygon(outline, std::size(outline));
    painter_.restore();
}

} // namespace kifolio::ui
