#include "ui/board/variant_boards.h"

#include "ui/board/surfaces.h"
#include "ui/theme/theme.h"

#include <QPainter>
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

} // namespace

QColor ruledBoardColour(VariantLook::Style style)
{
    return style == VariantLook::Style::Discs ? QColor(0x2F7D55) : theme().goBoard;
}

void drawRuledBoard(QPainter& painter, VariantLook::Style style, BoardSize size, const BoardGeometry& places)
{
    const QRectF field = places.field();
    const BoardSurface surface = style == VariantLook::Style::Discs ? BoardSurface{} : boardTheme().goban;
    painter.fillRect(field, surfaceBrush(surface, ruledBoardColour(style), field, places.squareSize(),
                                         painter.device()->devicePixelRatioF()));
    QColor ink = theme().boardInk;
    ink.setAlphaF(0.75F);
    painter.setPen(QPen(ink, 1));
    if (style == VariantLook::Style::Xiangqi)
        return drawRiverAndPalaces(painter, size, places);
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
