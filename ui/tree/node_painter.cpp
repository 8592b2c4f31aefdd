#include "ui/tree/node_painter.h"

#include "ui/board/joseki_marks.h"
#include "ui/board/stones.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace kifolio::ui {
namespace {

constexpr qreal badgeRadius = 5.5;

void drawFittedText(QPainter& painter, const QRectF& rect, const QString& text, int pixels, QFont::Weight weight)
{
    QFont font = painter.font();
    font.setWeight(weight);
    font.setPixelSize(pixels);
    if (const qreal width = QFontMetricsF(font).horizontalAdvance(text); width > rect.width())
        font.setPixelSize(qMax(6, static_cast<int>(pixels * rect.width() / width)));
    painter.setFont(font);
    painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text);
}

void drawNodeOutline(QPainter& painter, const NodeFace& face, qreal gap)
{
    const QRectF rect = face.body.adjusted(-gap, -gap, gap, gap);
    const qreal radius = face.isStone || !face.side ? rect.height() / 2 : 5 + gap;
    painter.drawRoundedRect(rect, radius, radius);
}

void drawNodeBody(QPainter& painter, const NodeFace& face)
{
    const QPointF centre = face.body.center();
    if (!face.side) {
        const QColor colour = face.isOnPath ? theme().accent : theme().secondary;
        painter.setPen(QPen(colour, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(face.isSetUp ? colour : theme().surface);
        if (face.isSetUp)
            painter.drawPolygon(QPolygonF({{0, -7}, {7, 0}, {0, 7}, {-7, 0}}).translated(centre));
        else
            painter.drawEllipse(centre, 5, 5);
        return;
    }
    const bool isWhite = face.side == Side::White;
    if (face.isStone)
        drawStone(painter, centre, face.body.height(), *face.side);
    if (!face.isStone || (theme().isDark && !isWhite)) {
        painter.setPen(theme().isDark ? theme().disabled : theme().outline);
        painter.setBrush(face.isStone ? QBrush() : QBrush(isWhite ? theme().whiteWins : theme().blackWins));
        drawNodeOutline(painter, face, -0.5);
    }
    painter.setPen(isWhite ? theme().onWhiteWins : theme().onBlackWins);
    drawFittedText(painter, face.body.adjusted(2.5, 0, -2.5, 0), face.text, face.isStone ? 10 : 12,
                   face.isOnPath ? QFont::DemiBold : QFont::Normal);
}

void drawBadge(QPainter& painter, QPointF centre, const QColor& colour, qreal halfWidth = badgeRadius)
{
    painter.setPen(QPen(theme().surface, 1));
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(centre - QPointF(halfWidth, badgeRadius), centre + QPointF(halfWidth, badgeRadius))
                                .adjusted(-0.5, -0.5, 0.5, 0.5),
                            badgeRadius, badgeRadius);
}

void drawProblemBadge(QPainter& painter, QPointF centre, NodeFlag flag)
{
    const auto draw = [&](const QColor& colour, const QList<QLineF>& strokes) {
        drawBadge(painter, centre, colour);
        painter.setPen(QPen(Qt::white, 1.4, Qt::SolidLine, Qt::RoundCap));
        for (const QLineF& stroke : strokes)
            painter.drawLine(stroke.translated(centre));
    };
    switch (flag) {
    case NodeFlag::Right: draw(theme().goodMove, {{-2.6, 0.2, -0.8, 2.1}, {-0.8, 2.1, 2.6, -2}}); break;
    case NodeFlag::Wrong: draw(theme().badMove, {{-2.1, -2.1, 2.1, 2.1}, {-2.1, 2.1, 2.1, -2.1}}); break;
    case NodeFlag::Force: draw(theme().otherMove, {{-1, -2.4, 1.6, 0}, {1.6, 0, -1, 2.4}}); break;
    case NodeFlag::NotThis: draw(theme().badMove, {{-2.6, 0, 2.6, 0}}); break;
    default: draw(theme().oldMove, {{0, -2.8, 0, -2.6}, {0, -0.2, 0, 2.8}}); break;
    }
}

void drawCommentBubble(QPainter& painter, QPointF centre)
{
    const QPolygonF bubble({{-4, -3.5}, {4, -3.5}, {4, 2}, {0, 2}, {-2.5, 4.5}, {-2.5, 2}, {-4, 2}});
    painter.setBrush(theme().warning);
    for (const auto& [colour, width] : {std::pair{theme().surface, 3.0}, {theme().warning, 1.0}}) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolygon(bubble.translated(centre));
    }
}

void drawNodeBadges(QPainter& painter, const NodeFace& face)
{
    const NodeNotes& notes = face.notes;
    const QRectF corners = face.body.adjusted(2, 1, -2, -1);
    if (!notes.comment.isEmpty() || !notes.name.isEmpty())
        drawCommentBubble(painter, corners.topRight());
    if (notes.problemFlag)
        drawProblemBadge(painter, corners.bottomRight(), *notes.problemFlag);
    if (notes.josekiClass)
        drawJosekiMark(painter, notes.problemFlag ? corners.bottomLeft() : corners.bottomRight(), 5,
                       *notes.josekiClass);
    if (notes.glyph.isEmpty())
        return;
    const QColor colour = notes.glyph.startsWith('?') ? theme().error : theme().accent;
    const qreal halfWidth = notes.glyph.size() > 1 ? 7 : badgeRadius;
    drawBadge(painter, corners.topLeft(), colour, halfWidth);
    painter.setPen(theme().onAccent);
    drawFittedText(painter, {corners.topLeft() - QPointF(halfWidth - 1, 6), QSizeF(2 * halfWidth - 2, 12)}, notes.glyph,
                   9, QFont::Bold);
}

} // namespace

void drawNode(QPainter& painter, const NodeFace& face)
{
    if (face.isCurrent || face.isHovered) {
        painter.setPen(face.isCurrent ? QPen(theme().accent, 2) : QPen(theme().outline, 1));
        painter.setBrush(theme().selection);
        drawNodeOutline(painter, face, 3);
    }
    drawNodeBody(painter, face);
    drawNodeBadges(painter, face);
}

void drawFoldSign(QPainter& painter, QPointF centre)
{
    painter.setPen(theme().outline);
    painter.setBrush(theme().hover);
    painter.drawRoundedRect(QRectF(centre - QPointF(7, 7), QSizeF(14, 14)), 4, 4);
    painter.setPen(QPen(theme().text, 1.2));
    painter.drawLine(QLineF(-3, 0, 3, 0).translated(centre));
    painter.drawLine(QLineF(0, -3, 0, 3).translated(centre));
}

} // namespace kifolio::ui
