#include "ui/board/piece_tips.h"

#include "core/variants/definitions.h"
#include "core/variants/piece_moves.h"
#include "ui/board/board_painter.h"
#include "ui/board/board_view.h"
#include "ui/document/game_cursor.h"

#include <QBuffer>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace kifolio::ui {
namespace {

constexpr int diagramRadius = 4;
constexpr int diagramCell = 20;
constexpr int diagramSide = (2 * diagramRadius + 1) * diagramCell;

void drawDiagramMark(QPainter& painter, const DiagramMark& mark, const QRectF& cell)
{
    if (mark.goesOn)
        painter.fillRect(cell, QColor(0x7FE3EE));
    const QColor ink(mark.moves ? 0x1F5FAF : 0xC42B2B);
    const QPointF centre = cell.center();
    painter.setPen(QPen(ink, 2));
    painter.setBrush(mark.captures ? QBrush(ink) : QBrush(Qt::NoBrush));
    if (mark.leaps)
        painter.drawPolygon(QPolygonF(QList<QPointF>{centre + QPointF(0, -6), centre + QPointF(6, 0),
                                                     centre + QPointF(0, 6), centre + QPointF(-6, 0)}));
    else
        painter.drawEllipse(centre, 3, 3);
}

/// As rich text, and the way round that the board shows the piece.
QString diagramText(const Rules& rules, Piece piece, std::span<const DiagramMark> marks, const BoardGeometry& places,
                    qreal pixelRatio)
{
    QImage image(QSize(diagramSide, diagramSide) * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(QColor(0xC9BFA8));
    QPainter painter(&image);
    const int ahead = (piece.side == Side::White) != places.isFlipped() ? 1 : -1;
    const auto cellAt = [ahead](int files, int ranks) {
        return QRectF((diagramRadius + ahead * files) * diagramCell, (diagramRadius - ahead * ranks) * diagramCell,
                      diagramCell, diagramCell);
    };
    for (int files = -diagramRadius; files <= diagramRadius; ++files) {
        for (int ranks = -diagramRadius; ranks <= diagramRadius; ++ranks)
            painter.fillRect(cellAt(files, ranks).adjusted(0, 0, -1, -1), QColor(0xF6EFDD));
    }
    BoardPainter(painter, rules, places).drawPiece(piece, cellAt(0, 0));
    for (const DiagramMark& mark : marks)
        drawDiagramMark(painter, mark, cellAt(mark.files, mark.ranks).adjusted(0, 0, -1, -1));
    painter.end();
    QBuffer png;
    image.save(&png, "PNG");
    return QString("<img width='%1' height='%1' src='data:image/png;base64,%2'>")
        .arg(diagramSide)
        .arg(QString::fromLatin1(png.data().toBase64()));
}

} // namespace

PieceTips::PieceTips(const GameCursor& cursor, BoardView& board) : QObject(&board), cursor_(cursor), board_(board)
{
    board.installEventFilter(this);
    connect(&cursor, &GameCursor::gameChanged, this, &QToolTip::hideText);
}

QString PieceTips::legendOf(std::span<const DiagramMark> marks)
{
    const auto has = [&](auto holds) { return std::ranges::any_of(marks, holds); };
    QStringList lines;
    if (has(&DiagramMark::leaps))
        lines += tr("Diamonds: leaps");
    if (has([](const DiagramMark& mark) { return !mark.captures; }))
        lines += tr("Hollow: only moves");
    if (has([](const DiagramMark& mark) { return !mark.moves; }))
        lines += tr("Red: only captures");
    if (has(&DiagramMark::goesOn))
        lines += tr("Cyan: captures and goes on");
    return lines.join("<br>");
}

QString PieceTips::textFor(Piece piece, Square square) const
{
    const Rules& rules = cursor_.position()->rules();
    const auto escaped = [](std::string_view text) { return QString::fromUtf8(text).toHtmlEscaped(); };
    const PieceKind& kind = rules.kindOf(piece.type);
    const auto number = squareNumberOf(rules, square);
    QStringList lines{tr("<b>%1</b> (%2) on %3")
                          .arg(escaped(kind.name), escaped(kind.letter),
                               number ? QString::number(*number) : escaped(rules.squareName(square)))};
    if (const auto promotions = promotionsOf(rules, piece.type); promotions.size() == 1)
        lines += tr("Promotes to %1").arg(escaped(rules.kindOf(promotions.front()).name));
    if (const auto marks = moveDiagramOf(rules, piece.type, diagramRadius); !marks.empty()) {
        lines += diagramText(rules, piece, marks, *board_.boardGeometry(), board_.devicePixelRatioF());
        lines += legendOf(marks);
        lines += escaped(pieceFactsOf(rules, piece).moves);
    }
    lines.removeAll(QString());
    return "<p style='white-space:pre'>" + lines.join("<br>");
}

bool PieceTips::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !cursor_.position() || !lookOf(cursor_.position()->rules()).isDefined)
        return false;
    const auto* help = static_cast<QHelpEvent*>(event);
    const BoardGeometry places = *board_.boardGeometry();
    const auto square = places.squareAt(help->pos());
    const Setup setup = board_.shownSetup() ? board_.shownSetup()->setup : cursor_.position()->setup();
    const auto piece = square ? setup.at(*square) : std::nullopt;
    if (piece)
        QToolTip::showText(help->globalPos(), textFor(*piece, *square), &board_, places.rectOf(*square).toRect());
    return piece.has_value();
}

} // namespace kifolio::ui
