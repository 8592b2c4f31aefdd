#include "ui/board/piece_set.h"

#include <QFile>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace kifolio::ui {
namespace {

void paintDisc(QPainter& painter, const QString& letter, Side side, int pixels)
{
    const QColor ivory(0xFAF6EC);
    const QColor ebony(0x26272B);
    const QColor body = side == Side::White ? ivory : ebony;
    const QRectF disc = QRectF(0.05 * pixels, 0.05 * pixels, 0.9 * pixels, 0.9 * pixels);
    QRadialGradient light(disc.center() - QPointF(0.15, 0.2) * pixels, 0.7 * pixels);
    light.setColorAt(0, body.lighter(190));
    light.setColorAt(1, body.darker(112));
    painter.setPen(QPen(ebony, 0.03 * pixels));
    painter.setBrush(light);
    painter.drawEllipse(disc);

    QFont font;
    font.setBold(true);
    font.setPixelSize(qMax(1, qRound(pixels / (1.4 + 0.55 * letter.size()))));
    painter.setFont(font);
    painter.setPen(side == Side::White ? ebony : ivory);
    painter.drawText(disc, Qt::AlignCenter, letter);
}

} // namespace

QPixmap piecePicture(const PieceKind& kind, Side side, int pixels)
{
    const QString letter = QString::fromStdString(kind.letter);
    const QString path = QString(":/pieces/staunton/%1-%2.svg")
                             .arg(side == Side::White ? "white" : "black", QString::fromStdString(kind.name));
    const QString key = path + letter + '/' + QString::number(pixels);
    QPixmap picture;
    if (pixels <= 0 || QPixmapCache::find(key, &picture))
        return picture;
    picture = QPixmap(pixels, pixels);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    if (QFile::exists(path))
        QSvgRenderer(path).render(&painter);
    else
        paintDisc(painter, letter, side, pixels);
    painter.end();
    QPixmapCache::insert(key, picture);
    return picture;
}

} // namespace kifolio::ui
