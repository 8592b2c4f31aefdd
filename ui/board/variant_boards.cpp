#include "ui/board/variant_boards.h"

#include "ui/board/fairy_pieces.h"
#include "ui/board/goban_painter.h"
#include "ui/board/surfaces.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace kifolio::ui {
namespace {

void drawRiverAndPalaces(QPainter& painter, BoardSize size, const BoardGeometry& places)
{
    const auto line = [&](int file, int rank, int toFile, int toRank) {
        const auto point = [&](int x, int y) {
            const QPointF centre = places.rectOf({static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y)}).center();
            return QPointF(qFloor(centre.x()) + 0.5, qFloor(centre.y()) + 0.5);
        };
        painter.drawLine(point(file, rank), point(toFile, toRank));
    };
    const int right = size.files - 1;
    const int top = size.ranks - 1;
    for (int rank = 0; rank <= top; ++rank)
        line(0, rank, right, rank);
    for (int file = 0; file <= right; ++file) {
        line(file, 0, file, file == 0 || file == right ? top : top / 2);
        line(file, top - top / 2, file, top);
    }
    for (const int way : {-1, 1}) {
        if (right < 2 || top < 2)
            break;
        line(right / 2 - way, 0, right / 2 + way, 2);
        line(right / 2 - way, top, right / 2 + way, top - 2);
    }
}

/// The names of the river's banks, and the corners round the points where cannons and soldiers start.
void drawXiangqiOrnaments(QPainter& painter, const BoardGeometry& places)
{
    const qreal side = places.squareSize();
    constexpr std::array<Square, 7> starts{{{1, 2}, {7, 2}, {0, 3}, {2, 3}, {4, 3}, {6, 3}, {8, 3}}};
    for (const Square start : starts) {
        for (const Square point : {start, Square{start.file, static_cast<std::uint8_t>(9 - start.rank)}}) {
            const QPointF centre = places.rectOf(point).center();
            const QPointF middle = places.rectOf({4, 0}).center();
            for (const QPointF way : {QPointF(1, 1), QPointF(1, -1), QPointF(-1, 1), QPointF(-1, -1)}) {
                if (point.file % 8 == 0 && (middle.x() - centre.x()) * way.x() < 0)
                    continue;
                const QPointF corner =
                    QPointF(qFloor(centre.x()) + 0.5, qFloor(centre.y()) + 0.5) + way * qRound(0.07 * side);
                painter.drawLine(corner, corner + QPointF(way.x() * 0.14 * side, 0));
                painter.drawLine(corner, corner + QPointF(0, way.y() * 0.14 * side));
            }
        }
    }
    if (!hasChineseCharacters())
        return;
    QFont font;
    font.setPixelSize(std::max(qRound(0.5 * side), 1));
    const QFontMetricsF metrics(font);
    const QRectF river = QRectF(places.rectOf({1, 4}).center(), places.rectOf({7, 5}).center()).normalized();
    // Outlines, so that an SVG needs no font.
    QPainterPath names;
    const QString right = QStringLiteral("漢　界");
    names.addText(river.left(), 0, font, QStringLiteral("楚　河"));
    names.addText(river.right() - metrics.horizontalAdvance(right), 0, font, right);
    painter.fillPath(names.translated(0, river.center().y() - names.boundingRect().center().y()),
                     painter.pen().color());
}

/// The four dots that part a shogi board into thirds.
void drawShogiStars(QPainter& painter, BoardSize size, const BoardGeometry& places)
{
    if (size.files != size.ranks || size.files % 3 != 0)
        return;
    painter.setBrush(painter.pen().color());
    const auto third = static_cast<std::uint8_t>(size.files / 3);
    const qreal radius = std::max(0.05 * places.squareSize(), 1.5);
    for (const std::uint8_t file : {third, static_cast<std::uint8_t>(2 * third)}) {
        for (const std::uint8_t rank : {third, static_cast<std::uint8_t>(2 * third)}) {
            const QRectF cell = places.rectOf({file, rank});
            painter.drawEllipse((places.isFlipped() ? cell.topRight() : cell.bottomLeft()) + QPointF(0.5, 0.5), radius,
                                radius);
        }
    }
}

} // namespace

QColor ruledBoardColour(VariantLook::Style style)
{
    return style == VariantLook::Style::Discs ? QColor(0x2F7D55) : theme().goBoard;
}

void drawMarginCoordinates(QPainter& painter, VariantLook::Style style, const BoardSpec& board,
                           const BoardGeometry& places)
{
    const qreal side = places.squareSize();
    const qreal margin = places.margin();
    const QRectF field = places.field();
    painter.setFont(coordinateFont(qBound(9, qRound(0.6 * side), 11)));
    painter.setPen(qGray(ruledBoardColour(style).rgb()) < 125 ? QColor(Qt::white) : QColor(0x201A12));
    const QFontMetricsF metrics(painter.font());
    qreal free = places.frame().left();
    for (int column = 0; column < places.columns(); ++column) {
        const QString label = QString::fromStdString(board.fileLabels[places.squareIn(column, 0).file]);
        const QRectF place(field.left() + column * side, field.bottom(), side, margin);
        const qreal half = metrics.horizontalAdvance(label) / 2;
        if (place.center().x() - half < free)
            continue;
        painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip, label);
        free = place.center().x() + half + 2;
    }
    for (int row = places.rows() - 1; row >= 0; row -= qCeil(metrics.ascent() / side)) {
        painter.drawText(QRectF(field.left() - margin, field.top() + row * side, margin, side),
                         Qt::AlignCenter | Qt::TextDontClip,
                         QString::fromStdString(board.rankLabels[places.squareIn(0, row).rank]));
    }
}

void drawRuledBoard(QPainter& painter, VariantLook::Style style, BoardSize size, const BoardGeometry& places)
{
    const BoardSurface surface = style == VariantLook::Style::Discs ? BoardSurface{} : boardTheme().goban;
    painter.fillRect(places.frame(), surfaceBrush(surface, ruledBoardColour(style), places.frame(), places.squareSize(),
                                                  painter.device()->devicePixelRatioF()));
    QColor ink = theme().boardInk;
    // On a crowded board, strong lines would compete with the marks on the pieces.
    ink.setAlphaF(places.squareSize() < 28 && style != VariantLook::Style::Xiangqi ? 0.35F : 0.75F);
    painter.setPen(QPen(ink, 1));
    painter.save();
    painter.setClipRect(places.field());
    drawRuling(painter, style, size, places);
    painter.restore();
}

void drawRuling(QPainter& painter, VariantLook::Style style, BoardSize size, const BoardGeometry& places)
{
    if (style == VariantLook::Style::Xiangqi) {
        drawRiverAndPalaces(painter, size, places);
        if (size == BoardSize{9, 10})
            drawXiangqiOrnaments(painter, places);
        return;
    }
    if (style == VariantLook::Style::Shogi)
        drawShogiStars(painter, size, places);
    const QRectF field = places.field();
    for (int column = 0; column <= places.columns(); ++column) {
        const qreal x = std::min(field.left() + column * places.squareSize() + 0.5, field.right() - 0.5);
        painter.drawLine(QPointF(x, field.top()), QPointF(x, field.bottom()));
    }
    for (int row = 0; row <= places.rows(); ++row) {
        const qreal y = std::min(field.top() + row * places.squareSize() + 0.5, field.bottom() - 0.5);
        painter.drawLine(QPointF(field.left(), y), QPointF(field.right(), y));
    }
}

} // namespace kifolio::ui
