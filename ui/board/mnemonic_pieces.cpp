#include "ui/board/mnemonic_pieces.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace kifolio::ui {
namespace {

/// A queen's, which is where a piece begins to stand out.
constexpr int strongPiece = 30;
/// From so many pixels, a tile has finer marks and bears its letters too.
constexpr int roomForLetters = 36;
/// Towards the corners of a square, clockwise from the top.
constexpr std::array<QPointF, 8> tileWays{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

struct TileColours {
    QColor body;
    QColor ink;
};

/// Light and dark always tell the sides.
TileColours tileColours(const PieceKind& kind, const MoveSummary& moves, Side side)
{
    const bool isWhite = side == Side::White;
    TileColours colours{QColor(isWhite ? 0xFFFDF6 : 0x26272B), QColor(isWhite ? 0x1C1C20 : 0xF4F0E6)};
    if (kind.isRoyal)
        colours.body = QColor(isWhite ? 0xA8F0B4 : 0x0B5A2A);
    else if (moves.burns)
        colours.body = QColor(isWhite ? 0xFFB9A8 : 0x8C1010);
    else if (moves.strength >= strongPiece)
        colours.body = QColor(isWhite ? 0xD9C2FF : 0x4B2496);
    if (kind.letter.starts_with('+'))
        colours.ink = QColor(isWhite ? 0xC0140C : 0xFFB0A0);
    return colours;
}

/// All of a tile's lengths lie on whole pixels, or its marks would blur at the sizes of the largest boards.
class TilePainter {
public:
    TilePainter(QPainter& painter, int pixels, qreal share, const TileColours& colours)
        : painter_(painter), colours_(colours), pixel_(100.0 / pixels), isOdd_(pixels % 2 != 0),
          isFine_(pixels >= roomForLetters), half_(breadth(100 * share) / 2), stroke_(breadth(isFine_ ? 6 : 10))
    {
    }

    void drawBody() const
    {
        const qreal edge = half_ - pixel_ / 2;
        const qreal tip = std::min(1.2 * edge, 49.0);
        const qreal shoulder = std::min(edge, tip - 0.14 * edge);
        painter_.setPen(QPen(QColor(0x2A1E10), std::max(pixel_, 2.0), Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter_.setBrush(colours_.body);
        painter_.drawPolygon(
            QPolygonF(QList<QPointF>{{0, -tip}, {edge, -shoulder}, {edge, edge}, {-edge, edge}, {-edge, -shoulder}}));
    }

    void drawWay(QPointF way, int range, bool flies, bool turns) const
    {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colours_.ink);
        if (range == 1) {
            const qreal side = breadth(isFine_ ? 13 : 17);
            const qreal rounding = isFine_ ? 100 : 35;
            painter_.drawRoundedRect(
                QRectF(at(way, isFine_ ? 0.64 : 0.56) - QPointF(side, side) / 2, QSizeF(side, side)), rounding,
                rounding, Qt::RelativeSize);
            return;
        }
        const bool slides = range == MoveSummary::anyDistance;
        const qreal length = isFine_ ? (range == 2 ? 0.58 : 0.7) : slides ? 0.84 : range == 2 ? 0.45 : 0.62;
        if (slides && isFine_ && !turns) {
            const QPointF unit = way / std::hypot(way.x(), way.y());
            const QPointF point = way * (way.x() != 0 && way.y() != 0 ? 0.8 : 0.9) * half_;
            const QPointF across = QPointF(-unit.y(), unit.x()) * (flies ? 11 : 8);
            painter_.drawPolygon(
                QPolygonF(QList<QPointF>{point, point - 14 * unit + across, point - 14 * unit - across}));
        }
        painter_.setPen(QPen(colours_.ink, flies ? breadth(isFine_ ? 12 : 19) : stroke_, Qt::SolidLine, Qt::FlatCap));
        // A limited range starts away from the middle, so that it cannot be taken for a slide.
        painter_.drawLine(slides ? -way * stroke_ / 4 : at(way, 0.2),
                          at(way, slides && isFine_ ? 0.64 : length) + way * (slides ? 0 : pixel_));
        if (turns) {
            const QPointF across = QPointF(-way.y(), way.x()) * 0.26 * half_;
            painter_.drawLine(at(way, 0.68) - across, at(way, 0.68) + across);
        }
    }

    void drawLeap(MoveSummary::Leap leap) const
    {
        const QPointF centre =
            at(QPointF(leap.files, -leap.ranks) / std::max(std::abs(leap.files), std::abs(leap.ranks)), 0.68);
        const qreal radius = std::max(isFine_ ? 9.0 : 12.0, 2 * pixel_);
        painter_.setPen(QPen(colours_.ink, std::max(pixel_, 4.0)));
        painter_.setBrush(colours_.body);
        painter_.drawPolygon(QPolygonF(QList<QPointF>{centre + QPointF(0, -radius), centre + QPointF(radius, 0),
                                                      centre + QPointF(0, radius), centre + QPointF(-radius, 0)}));
    }

    void drawRing(qreal share, bool isFilled) const
    {
        painter_.setPen(QPen(colours_.ink, stroke_));
        painter_.setBrush(isFilled ? QBrush(colours_.ink) : QBrush(Qt::NoBrush));
        painter_.drawEllipse(QPointF(), share * half_, share * half_);
    }

    void drawCrown() const
    {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colours_.ink);
        painter_.drawPolygon(
            QPolygonF(QList<QPointF>{{-28, 28}, {-35, -20}, {-15, -1}, {0, -32}, {15, -1}, {35, -20}, {28, 28}}));
    }

    void drawLetters(const QString& letters) const
    {
        QFont font;
        font.setBold(true);
        font.setPixelSize(letters.size() > 2 ? 21 : 26);
        QPainterPath shape;
        shape.addText(0, 0, font, letters);
        shape.translate(-shape.boundingRect().center());
        painter_.strokePath(shape, QPen(colours_.body, 9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter_.fillPath(shape, colours_.ink);
    }

private:
    /// The nearest length that covers whole pixels when it is centred on the tile.
    [[nodiscard]] qreal breadth(qreal wanted) const
    {
        const int parity = isOdd_ ? 1 : 0;
        return std::max(2 * qRound((wanted / pixel_ - parity) / 2) + parity, 2 - parity) * pixel_;
    }

    [[nodiscard]] QPointF at(QPointF way, qreal share) const
    {
        return QPointF((way * share * half_ / pixel_).toPoint()) * pixel_;
    }

    QPainter& painter_;
    TileColours colours_;
    qreal pixel_;
    bool isOdd_;
    bool isFine_;
    qreal half_;
    qreal stroke_;
};

} // namespace

void paintMnemonicPiece(QPainter& painter, const PieceKind& kind, const MoveSummary& moves, Side side, bool pointsUp,
                        int pixels)
{
    const bool isGreat = kind.isRoyal || moves.strength >= strongPiece;
    const qreal share = isGreat               ? 0.96
                        : moves.strength <= 2 ? (pixels >= roomForLetters ? 0.72 : 0.62)
                        : moves.strength <= 8 ? 0.8
                                              : 0.88;
    const TilePainter tile(painter, pixels, share, tileColours(kind, moves, side));
    painter.translate(50, 50);
    painter.save();
    painter.rotate(pointsUp ? 0 : 180);
    tile.drawBody();
    // A lion's two dozen marks would hide each other.
    const bool isLion = moves.capturesInPassing && moves.leaps.size() >= 2 * tileWays.size();
    for (std::size_t way = 0; way < tileWays.size() && !kind.isRoyal; ++way) {
        if (moves.ranges[way] > (isLion ? 1 : 0))
            tile.drawWay(tileWays[way], moves.ranges[way], moves.flies[way], moves.turns[way]);
    }
    for (const MoveSummary::Leap leap : isLion ? std::vector<MoveSummary::Leap>() : moves.leaps)
        tile.drawLeap(leap);
    if (isLion)
        tile.drawRing(0.62, false);
    const bool hasLetters = pixels >= roomForLetters || moves.strength == 0;
    if (moves.capturesInPassing && !hasLetters)
        tile.drawRing(0.18, true);
    painter.restore();
    if (kind.isRoyal)
        tile.drawCrown();
    else if (hasLetters)
        tile.drawLetters(QString::fromStdString(kind.letter));
}

} // namespace kifolio::ui
