#include "ui/board/overlay_painter.h"

#include "ui/board/goban_painter.h"
#include "ui/board/joseki_marks.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace kifolio::ui {

OverlayPainter::OverlayPainter(QPainter& painter, const BoardGeometry& places, const Setup& setup,
                               const Overlay& overlay)
    : painter_(painter), places_(places), setup_(setup), overlay_(overlay), side_(places.squareSize())
{
}

QBrush OverlayPainter::wood() const
{
    return gobanBrush(painter_, places_);
}

void OverlayPainter::drawUnderPieces()
{
    QPainterPath bare;
    bare.setFillRule(Qt::WindingFill);
    for (int cell = 0; !overlay_.markup.view.empty() && cell < places_.columns() * places_.rows(); ++cell) {
        if (const Square square = places_.squareIn(cell % places_.columns(), cell / places_.columns());
            !overlay_.shows(square))
            bare.addRect(places_.rectOf(square));
    }
    const auto clear = [&](Square square, qreal share) {
        if (overlay_.shows(square))
            bare.addEllipse(places_.rectOf(square).center(), share * side_, share * side_);
    };
    for (const Markup::Label& label : overlay_.markup.labels)
        clear(label.square, 0.5);
    for (const Markup::Mark& mark : overlay_.markup.marks)
        clear(mark.square, 0.3);
    if (!bare.isEmpty())
        painter_.fillPath(bare, wood());
}

void OverlayPainter::drawOverPieces()
{
    const Markup& markup = overlay_.markup;
    QColor selection = theme().otherMove;
    selection.setAlpha(100);
    for (const Square square : markup.selected) {
        if (overlay_.shows(square))
            painter_.fillRect(places_.rectOf(square), selection);
    }
    for (const auto& [square, letter] : overlay_.letters)
        drawLetter(square, letter);
    for (const auto& [square, text] : markup.labels) {
        if (claim(square))
            drawText(square, QString::fromStdString(text).simplified(), inkOn(square), setup_.at(square) ? 0.6 : 0.7);
    }
    for (const Markup::Mark& mark : markup.marks)
        drawShape(mark);
    for (const Square square : markup.blackTerritory)
        drawTerritory(square, Side::Black);
    for (const Square square : markup.whiteTerritory)
        drawTerritory(square, Side::White);
    for (const NumberedStone& stone : overlay_.numbers)
        drawNumber(stone);
    if (overlay_.lastPlaced)
        drawLastPlaced(*overlay_.lastPlaced);
    for (const Overlay::NextMove& move : overlay_.nextMoves)
        drawNextMove(move);

    QPainterPath dimmed;
    for (const Square square : markup.dimmed)
        dimmed.addRect(places_.rectOf(square) & places_.field());
    if (!dimmed.isEmpty()) {
        painter_.setOpacity(0.62);
        painter_.fillPath(dimmed, wood());
        painter_.setOpacity(1);
    }
    for (const Markup::Stroke& line : markup.lines)
        drawStroke(line, false);
    for (const Markup::Stroke& arrow : markup.arrows)
        drawStroke(arrow, true);
}

bool OverlayPainter::claim(Square square)
{
    return overlay_.shows(square) && claimed_.insert(square).second;
}

QColor OverlayPainter::inkOn(Square square) const
{
    const auto piece = setup_.at(square);
    if (!piece)
        return theme().boardInk;
    return piece->side == Side::Black ? QColor(Qt::white) : QColor(0x2E2214);
}

void OverlayPainter::drawText(Square square, const QString& text, const QColor& colour, qreal share)
{
    // Long text shrinks to fit the point, down to half its size, and then loses its end.
    QFont font = painter_.font();
    font.setWeight(QFont::DemiBold);
    font.setPixelSize(std::max(1, qRound(share * side_)));
    const qreal room = 0.84 * side_;
    if (const qreal width = QFontMetricsF(font).horizontalAdvance(text); width > room)
        font.setPixelSize(std::max(1, qRound(font.pixelSize() * std::max(room / width, 0.5))));
    const QFontMetricsF metrics(font);
    const QString shown = metrics.elidedText(text, Qt::ElideRight, 1.3 * side_);
    const QRectF bounds = metrics.tightBoundingRect(shown);
    painter_.setFont(font);
    painter_.setPen(colour);
    painter_.drawText(
        places_.rectOf(square).center() - QPointF(metrics.horizontalAdvance(shown) / 2, bounds.center().y()), shown);
}

void OverlayPainter::drawLetter(Square square, const QString& letter)
{
    if (!claim(square))
        return;
    painter_.setPen(QPen(Qt::white, std::max(1.0, side_ / 24)));
    painter_.setBrush(theme().otherMove.darker(theme().isDark ? 125 : 100));
    painter_.drawEllipse(places_.rectOf(square).center(), 0.43 * side_, 0.43 * side_);
    drawText(square, letter, Qt::white, 0.58);
}

void OverlayPainter::drawShape(const Markup::Mark& mark)
{
    if (!claim(mark.square))
        return;
    painter_.save();
    painter_.translate(places_.rectOf(mark.square).center());
    painter_.scale(side_, side_);
    painter_.setPen(QPen(inkOn(mark.square), std::max(0.07, 1 / side_), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.setBrush(Qt::NoBrush);
    switch (mark.shape) {
    case Markup::Shape::Circle: painter_.drawEllipse(QPointF(), 0.26, 0.26); break;
    case Markup::Shape::Square: painter_.drawRect(QRectF(-0.22, -0.22, 0.44, 0.44)); break;
    case Markup::Shape::Triangle: painter_.drawPolygon(QPolygonF({{0, -0.31}, {0.28, 0.18}, {-0.28, 0.18}})); break;
    case Markup::Shape::Cross:
        painter_.drawLine(QLineF(-0.21, -0.21, 0.21, 0.21));
        painter_.drawLine(QLineF(-0.21, 0.21, 0.21, -0.21));
        break;
    }
    painter_.restore();
}

void OverlayPainter::drawTerritory(Square square, Side owner)
{
    if (!claim(square))
        return;
    QRectF tile(0, 0, 0.38 * side_, 0.38 * side_);
    tile.moveCenter(places_.rectOf(square).center());
    painter_.setPen(QPen(QColor(0, 0, 0, 110), places_.lineWidth()));
    painter_.setBrush(owner == Side::White ? QColor(Qt::white) : theme().blackWins.darker());
    painter_.drawRoundedRect(tile, side_ / 16, side_ / 16);
}

void OverlayPainter::drawNumber(const NumberedStone& stone)
{
    if (!claim(stone.square))
        return;
    drawText(stone.square, QString::number(stone.number), inkOn(stone.square), 0.54);
    if (stone.square != overlay_.lastPlaced)
        return;
    painter_.setPen(QPen(theme().badMove, 0.08 * side_));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawEllipse(places_.rectOf(stone.square).center(), 0.47 * side_, 0.47 * side_);
}

void OverlayPainter::drawLastPlaced(Square square)
{
    if (!setup_.at(square) || !claim(square))
        return;
    // Solid, which no shape of a record is.
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(inkOn(square));
    painter_.drawEllipse(places_.rectOf(square).center(), 0.17 * side_, 0.17 * side_);
}

void OverlayPainter::drawNextMove(const Overlay::NextMove& move)
{
    if (!claim(move.square))
        return;
    const QPointF centre = places_.rectOf(move.square).center();
    if (move.josekiClass) {
        drawJosekiMark(painter_, centre, 0.27 * side_, *move.josekiClass);
        return;
    }
    const qreal radius = (move.continuesLine ? 0.23 : 0.17) * side_;
    painter_.setPen(QPen(QColor(0, 0, 0, 90), places_.lineWidth()));
    painter_.setBrush(move.side == Side::White ? QColor(255, 255, 255, 215) : QColor(0, 0, 0, 140));
    painter_.drawEllipse(centre, radius, radius);
}

void OverlayPainter::drawStroke(const Markup::Stroke& stroke, bool hasHead)
{
    const QLineF line(places_.rectOf(stroke.from).center(), places_.rectOf(stroke.to).center());
    QPainterPath path(line.p1());
    path.lineTo(line.p2());
    if (hasHead) {
        path.moveTo(line.p2() + QLineF::fromPolar(0.45 * side_, line.angle() + 152).p2());
        path.lineTo(line.p2());
        path.lineTo(line.p2() + QLineF::fromPolar(0.45 * side_, line.angle() - 152).p2());
    }
    // A pale edge keeps the stroke visible over black stones.
    const qreal width = std::max(1.5, 0.1 * side_);
    painter_.save();
    painter_.setClipRect(places_.field());
    painter_.strokePath(path,
                        QPen(QColor(255, 255, 255, 170), width + 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.strokePath(path, QPen(theme().otherMove.darker(125), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.restore();
}

} // namespace kifolio::ui
