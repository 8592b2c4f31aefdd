#include "ui/board/stones.h"

#include <QPainter>
#include <QPixmapCache>

#include <cmath>

namespace kifolio::ui {
namespace {

void paintStoneShadow(QPainter& painter, qreal radius)
{
    const QPointF centre(0.1 * radius, 0.16 * radius);
    QRadialGradient shadow(centre, 1.16 * radius);
    shadow.setStops({{0.62, QColor(30, 15, 0, 130)}, {0.84, QColor(30, 15, 0, 55)}, {1, QColor(30, 15, 0, 0)}});
    painter.setBrush(shadow);
    painter.drawEllipse(centre, 1.16 * radius, 1.16 * radius);
}

void paintStoneBody(QPainter& painter, qreal radius, Side side)
{
    QRadialGradient light(QPointF(-0.36, -0.42) * radius, 1.55 * radius);
    if (side == Side::Black)
        light.setStops(
            {{0, QColor(0x74777D)}, {0.22, QColor(0x45474C)}, {0.55, QColor(0x1D1E21)}, {1, QColor(0x08080A)}});
    else
        light.setStops(
            {{0, QColor(0xFFFFFF)}, {0.45, QColor(0xF6F5F1)}, {0.8, QColor(0xDAD8D2)}, {1, QColor(0xB9B7B2)}});
    painter.setBrush(light);
    painter.drawEllipse(QPointF(), radius, radius);
    const qreal rim = std::max(0.7, radius / 24);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(20, 15, 10, side == Side::Black ? 200 : 95), rim));
    painter.drawEllipse(QPointF(), radius - rim / 2, radius - rim / 2);
}

/// A stone, or without a side its shadow. Pictures are copied pixel for pixel, which keeps them sharp.
void drawStonePicture(QPainter& painter, QPointF centre, qreal diameter, std::optional<Side> side)
{
    const qreal ratio = painter.device()->devicePixelRatioF();
    const qreal radius = diameter * ratio / 2;
    const QPoint halves = (centre * ratio * 2).toPoint();
    const int even = 2 * static_cast<int>(std::ceil(1.35 * radius));
    const QSize size(even + (halves.x() & 1), even + (halves.y() & 1));
    const QString key = QString::asprintf("stone/%d/%d/%d/%d", side ? static_cast<int>(*side) : 2, qRound(radius * 8),
                                          size.width(), size.height());
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter artist(&picture);
        artist.setRenderHint(QPainter::Antialiasing);
        artist.setPen(Qt::NoPen);
        artist.translate(size.width() / 2.0, size.height() / 2.0);
        if (side)
            paintStoneBody(artist, radius, *side);
        else
            paintStoneShadow(artist, radius);
        artist.end();
        QPixmapCache::insert(key, picture);
    }
    const QPointF corner = QPointF(halves.x() - size.width(), halves.y() - size.height()) / 2;
    painter.drawPixmap(QRectF(corner / ratio, QSizeF(size) / ratio), picture, picture.rect());
}

} // namespace

void drawStone(QPainter& painter, QPointF centre, qreal diameter, Side side)
{
    drawStonePicture(painter, centre, diameter, side);
}

void drawStoneShadow(QPainter& painter, QPointF centre, qreal diameter)
{
    drawStonePicture(painter, centre, diameter, std::nullopt);
}

} // namespace kifolio::ui
