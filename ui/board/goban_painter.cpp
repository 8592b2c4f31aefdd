#include "ui/board/goban_painter.h"

#include "ui/board/surfaces.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace kifolio::ui {
namespace {

constexpr qreal gobanCornerRadius = 4;

/// The board's ink, thinned with wood. It is opaque, so that lines are no darker where they cross.
QColor thinnedInk(float strength)
{
    const QColor ink = theme().boardInk;
    const QColor wood = theme().goBoard;
    return QColor::fromRgbF(std::lerp(wood.redF(), ink.redF(), strength),
                            std::lerp(wood.greenF(), ink.greenF(), strength),
                            std::lerp(wood.blueF(), ink.blueF(), strength));
}

void drawGobanLines(QPainter& painter, BoardSize size, const BoardGeometry& places)
{
    const qreal width = places.lineWidth();
    const Square last{static_cast<std::uint8_t>(size.files - 1), static_cast<std::uint8_t>(size.ranks - 1)};
    const QRectF grid = QRectF(places.rectOf({}).center(), places.rectOf(last).center())
                            .normalized()
                            .adjusted(-width / 2, -width / 2, width / 2, width / 2);
    const QColor ink = thinnedInk(places.squareSize() < 12 ? 0.5F : 0.68F);
    const auto draw = [&](const QRectF& line, const QColor& colour) {
        painter.fillRect(line & places.field(), colour);
    };
    for (int file = 0; file < size.files; ++file)
        draw({grid.left() + file * places.squareSize(), grid.top(), width, grid.height()}, ink);
    for (int rank = 0; rank < size.ranks; ++rank)
        draw({grid.left(), grid.top() + rank * places.squareSize(), grid.width(), width}, ink);

    const qreal edge = places.squareSize() < 28 ? width : 2 * width;
    const QRectF outer = grid.adjusted(width - edge, width - edge, edge - width, edge - width);
    for (const qreal x : {outer.left(), outer.right() - edge})
        draw({x, outer.top(), edge, outer.height()}, thinnedInk(0.9F));
    for (const qreal y : {outer.top(), outer.bottom() - edge})
        draw({outer.left(), y, outer.width(), edge}, thinnedInk(0.9F));
}

} // namespace

QFont coordinateFont(int usualPixels)
{
    auto [font, scales] = fontChoice(FontRole::Coordinates);
    if (scales) {
        const qreal share = font.pointSizeF() / usualFontChoice(FontRole::Coordinates).font.pointSizeF();
        font.setPixelSize(std::max(5, qRound(usualPixels * share)));
    }
    return font;
}

QBrush gobanBrush(const QPainter& painter, const BoardGeometry& places)
{
    return surfaceBrush(boardTheme().goban, theme().goBoard, places.frame(), 4 * places.squareSize(),
                        painter.device()->devicePixelRatioF());
}

void drawGoban(QPainter& painter, const BoardSpec& board, const BoardGeometry& places)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(gobanBrush(painter, places));
    painter.drawRoundedRect(places.frame(), gobanCornerRadius, gobanCornerRadius);
    painter.setPen(QColor(70, 40, 0, 70));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(places.frame().adjusted(0.5, 0.5, -0.5, -0.5), gobanCornerRadius, gobanCornerRadius);
    drawGobanLines(painter, board.size, places);

    const qreal radius = std::clamp(0.11 * places.squareSize(), 1.5, 4.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(thinnedInk(0.9F));
    for (const Square star : board.starPoints) {
        if (const QPointF centre = places.rectOf(star).center(); places.field().contains(centre))
            painter.drawEllipse(centre, radius, radius);
    }
}

void drawGobanCoordinates(QPainter& painter, const BoardSpec& board, const BoardGeometry& places)
{
    const qreal side = places.squareSize();
    const qreal margin = places.margin();
    const QFont font = coordinateFont(std::max(8, qRound(std::min(0.55 * margin, 0.55 * side))));
    painter.setFont(font);
    painter.setPen(thinnedInk(0.88F));
    const auto strideFor = [side](qreal length) { return static_cast<int>(std::ceil(length / side)); };
    const auto draw = [&](const std::string& label, qreal x, qreal y) {
        painter.drawText(QRectF(x - 20, y - 20, 40, 40), Qt::AlignCenter, QString::fromStdString(label));
    };
    const QRectF band = places.field().adjusted(-margin / 2 + 1, -margin / 2 + 1, margin / 2 - 1, margin / 2 - 1);
    const int widest =
        QFontMetrics(font).horizontalAdvance(QString(static_cast<int>(board.fileLabels.back().size()), 'M'));
    for (int column = 0; column < places.columns(); column += strideFor(widest + 1)) {
        const Square square = places.squareIn(column, 0);
        for (const qreal y : {band.top(), band.bottom()})
            draw(board.fileLabels[square.file], places.rectOf(square).center().x(), y);
    }
    for (int row = places.rows() - 1; row >= 0; row -= strideFor(QFontInfo(font).pixelSize() + 2)) {
        const Square square = places.squareIn(0, row);
        for (const qreal x : {band.left(), band.right()})
            draw(board.rankLabels[square.rank], x, places.rectOf(square).center().y());
    }
}

void drawRegion(QPainter& painter, const BoardRegion& region, const BoardGeometry& places)
{
    const QRectF inside = (places.rectOf(region.low) | places.rectOf(region.high)) & places.field();
    QPainterPath outside;
    outside.addRoundedRect(places.frame(), gobanCornerRadius, gobanCornerRadius);
    outside.addRect(inside);
    QColor veil = theme().background;
    veil.setAlpha(140);
    painter.fillPath(outside, veil);
    painter.setPen(QPen(theme().accent, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(inside, 2, 2);

    const qreal inset = 0.1 * places.squareSize();
    QFont font = painter.font();
    font.setPixelSize(std::max(1, qRound(0.66 * places.squareSize())));
    font.setWeight(QFont::Bold);
    painter.setFont(font);
    for (const Square square : region.anything) {
        const QRectF tile = places.rectOf(square).adjusted(inset, inset, -inset, -inset);
        if (!inside.contains(tile))
            continue;
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().accent);
        painter.drawRoundedRect(tile, 1.5 * inset, 1.5 * inset);
        painter.setPen(theme().onAccent);
        painter.drawText(tile, Qt::AlignCenter | Qt::TextDontClip, "?");
    }
}

} // namespace kifolio::ui
