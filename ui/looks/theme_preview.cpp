#include "ui/looks/theme_preview.h"

#include "core/variants/registry.h"
#include "ui/board/board_painter.h"
#include "ui/board/piece_set.h"
#include "ui/board/surfaces.h"

#include <QCoreApplication>
#include <QPainter>

namespace kifolio::ui {
namespace {

void paintSample(QPainter& painter, const Rules& rules, std::string_view text, const BoardFraming& framing, QRect room)
{
    const BoardGeometry places(rules.board(), room.size(), painter.device()->devicePixelRatioF(), false, framing);
    const Setup setup = rules.parseSetup(text)->setup;
    painter.save();
    painter.translate(room.topLeft());
    painter.setClipRect(places.frame());
    BoardPainter board(painter, rules, places);
    board.drawGrid();
    for (const auto& [square, piece] : setup.men)
        board.drawShadow(piece, places.rectOf(square));
    for (const auto& [square, piece] : setup.men)
        board.drawPiece(piece, places.rectOf(square));
    painter.restore();
}

} // namespace

ThemePreview::ThemePreview(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(QCoreApplication::translate("ThemePreview", "Preview"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ThemePreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const int split = width() * 3 / 5;
    paintSample(painter, defaultRules(), "8/8/8/8/rnbqk3/ppp1p3/PP1PP3/RNBQK3", {false, BoardRegion{{0, 0}, {4, 3}}},
                {0, 0, split - 8, height()});
    paintSample(painter, *rulesWithShapes(BoardSize{5, 5}), "...../.XO../.XXO./..OX./.....", {false},
                {split, 0, width() - split, height()});
}

QPixmap themeThumbnail(const BoardTheme& board, int side, qreal pixelRatio)
{
    QPixmap picture(QSize(2 * side, side) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    QPainter painter(&picture);
    const PieceKind& knight = defaultRules().pieces()[1];
    for (const Side player : {Side::White, Side::Black}) {
        const bool isDark = player == Side::White;
        const BoardSurface& surface = isDark ? board.dark : board.light;
        const QColor colour = surface.colour.isValid() ? surface.colour : usualSquareColour(isDark);
        const QRect square(isDark ? 0 : side, 0, side, side);
        painter.fillRect(square, surfaceBrush(surface, colour, QRectF(0, 0, 4 * side, 4 * side), side, pixelRatio));
        painter.drawPixmap(square, piecePicture(knight, player, qRound(side * pixelRatio), board.pieces));
    }
    painter.end();
    return picture;
}

} // namespace kifolio::ui
