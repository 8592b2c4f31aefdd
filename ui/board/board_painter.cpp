#include "ui/board/board_painter.h"

#include "core/variants/piece_moves.h"
#include "ui/board/fairy_pieces.h"
#include "ui/board/goban_painter.h"
#include "ui/board/piece_set.h"
#include "ui/board/stones.h"
#include "ui/board/surfaces.h"
#include "ui/board/variant_boards.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace kifolio::ui {
namespace {

constexpr qreal stoneShare = 0.97;

QColor colourOf(Mark::Colour colour)
{
    constexpr QRgb colours[] = {0xB8177A2E, 0xB8C42B2B, 0xB01F66C1, 0xC8E89A0C};
    return QColor::fromRgba(colours[static_cast<int>(colour)]);
}

} // namespace

BoardPainter::BoardPainter(QPainter& painter, const Rules& rules, const BoardGeometry& geometry)
    : BoardPainter(painter, rules, rules.board(), geometry)
{
}

BoardPainter::BoardPainter(QPainter& painter, const Rules& rules, const BoardSpec& board, const BoardGeometry& geometry)
    : painter_(painter), rules_(rules), board_(board), geometry_(geometry)
{
    painter_.setRenderHint(QPainter::Antialiasing);
}

void BoardPainter::drawGrid()
{
    if (board_.grid == BoardSpec::Grid::Intersections) {
        drawGoban(painter_, board_, geometry_);
        return;
    }
    if (const auto style = lookOf(rules_).style; style != VariantLook::Style::Chess) {
        drawRuledBoard(painter_, style, board_.size, geometry_);
        return;
    }
    const auto brushOf = [this](const BoardSurface& surface, const QColor& colour) {
        return surfaceBrush(surface, colour, geometry_.frame(), geometry_.squareSize(),
                            painter_.device()->devicePixelRatioF());
    };
    const QBrush dark = brushOf(boardTheme().dark, theme().darkSquare);
    const QBrush light = brushOf(boardTheme().light, theme().lightSquare);
    for (int column = 0; column < geometry_.columns(); ++column) {
        for (int row = 0; row < geometry_.rows(); ++row) {
            const Square square = geometry_.squareIn(column, row);
            painter_.fillRect(geometry_.rectOf(square), (square.file + square.rank) % 2 == 0 ? dark : light);
        }
    }
}

void BoardPainter::drawCoordinates()
{
    if (board_.grid == BoardSpec::Grid::Intersections) {
        drawGobanCoordinates(painter_, board_, geometry_);
        return;
    }
    if (geometry_.margin() > 0) {
        drawMarginCoordinates(painter_, lookOf(rules_).style, board_, geometry_);
        return;
    }
    painter_.setFont(coordinateFont(qBound(7, qRound(geometry_.squareSize() * 0.19), 14)));
    if (squareNumberOf(rules_, {})) {
        for (int place = 0; place < geometry_.columns() * geometry_.rows(); ++place) {
            const Square square = geometry_.squareIn(place % geometry_.columns(), place / geometry_.columns());
            if (const auto number = squareNumberOf(rules_, square))
                drawLabel(std::to_string(*number), square, Qt::AlignLeft | Qt::AlignTop);
        }
        return;
    }
    for (int column = 0; column < geometry_.columns(); ++column) {
        const Square square = geometry_.squareIn(column, geometry_.rows() - 1);
        drawLabel(board_.fileLabels[square.file], square, Qt::AlignRight | Qt::AlignBottom);
    }
    for (int row = 0; row < geometry_.rows(); ++row) {
        const Square square = geometry_.squareIn(0, row);
        drawLabel(board_.rankLabels[square.rank], square, Qt::AlignLeft | Qt::AlignTop);
    }
}

void BoardPainter::drawLabel(const std::string& text, Square square, int alignment)
{
    const auto style = lookOf(rules_).style;
    const QColor chequer = (square.file + square.rank) % 2 == 0 ? theme().darkSquare : theme().lightSquare;
    const QColor ground = style == VariantLook::Style::Chess ? chequer : ruledBoardColour(style);
    painter_.setPen(qGray(ground.rgb()) < 125 ? QColor(Qt::white) : QColor(0x201A12));
    painter_.drawText(geometry_.rectOf(square).adjusted(2, 0.5, -2, -0.5), alignment, QString::fromStdString(text));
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

void BoardPainter::drawDot(Square square, const QColor& colour)
{
    const qreal radius = 0.2 * geometry_.squareSize();
    painter_.setPen(QPen(qGray(colour.rgb()) < 60 ? Qt::white : Qt::black, 1));
    painter_.setBrush(colour);
    painter_.drawEllipse(geometry_.rectOf(square).center(), radius, radius);
}

void BoardPainter::drawShadow(Piece piece, const QRectF& rect)
{
    if (isDrawnAsStone(rules_.kindOf(piece.type)))
        drawStoneShadow(painter_, rect.center(), stoneShare * rect.width());
}

void BoardPainter::drawFaintPiece(Piece piece, const QRectF& rect)
{
    painter_.setOpacity(piece.side == Side::White ? 0.6 : 0.45);
    drawPiece(piece, rect);
    painter_.setOpacity(1);
}

void BoardPainter::drawPiece(Piece piece, const QRectF& rect)
{
    if (isDrawnAsStone(rules_.kindOf(piece.type))) {
        drawStone(painter_, rect.center(), stoneShare * rect.width(), piece.side);
        return;
    }
    const int pixels = qRound(rect.width() * painter_.device()->devicePixelRatioF());
    const auto style = lookOf(rules_).style;
    const bool isTraditional = (style == VariantLook::Style::Shogi || style == VariantLook::Style::Xiangqi) &&
                               !isInWholeSet(boardTheme().pieces.folder, rules_, piece.type);
    const bool pointsUp = (piece.side == Side::White) != geometry_.isFlipped();
    painter_.drawPixmap(rect,
                        isTraditional ? traditionalPicture(rules_, piece, pointsUp, pixels)
                                      : piecePicture(rules_.kindOf(piece.type), piece.side, pixels),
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
        drawArrow(mark.from, mark.to, colourOf(mark.colour));
        return;
    }
    const qreal side = geometry_.squareSize();
    painter_.setPen(QPen(colourOf(mark.colour), 0.07 * side));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawEllipse(from, 0.455 * side, 0.455 * side);
}

void BoardPainter::drawBadge(Square square, const QString& text, const QColor& fill, const QColor& ink)
{
    const QRectF rect = geometry_.rectOf(square);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(fill);
    painter_.drawEllipse(rect.center(), 0.48 * rect.width(), 0.48 * rect.width());
    QFont font = painter_.font();
    font.setWeight(QFont::DemiBold);
    font.setPixelSize(100);
    const QSizeF natural = QFontMetricsF(font).size(0, text).expandedTo({1, 1});
    const qreal scale = std::min(0.82 * rect.width() / natural.width(), 0.8 * rect.height() / natural.height());
    font.setPixelSize(std::max(6, static_cast<int>(100 * scale)));
    painter_.save();
    painter_.setFont(font);
    painter_.setPen(ink);
    painter_.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text);
    painter_.restore();
}

void BoardPainter::drawArrow(Square from, Square to, const QColor& colour, qreal weight)
{
    const QLineF line(geometry_.rectOf(from).center(), geometry_.rectOf(to).center());
    const qreal tip = line.length() / geometry_.squareSize() - 0.05;
    const qreal neck = tip - 0.42;
    const QPointF outline[] = {{0.25, -0.08}, {neck, -0.08}, {neck, -0.26}, {tip, 0},
                               {neck, 0.26},  {neck, 0.08},  {0.25, 0.08}};
    painter_.save();
    painter_.translate(line.p1());
    painter_.rotate(-line.angle());
    painter_.scale(geometry_.squareSize(), weight * geometry_.squareSize());
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colour);
    painter_.drawPolygon(outline, std::size(outline));
    painter_.restore();
}

} // namespace kifolio::ui
