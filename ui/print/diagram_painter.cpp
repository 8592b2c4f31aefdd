#include "ui/print/diagram_painter.h"

#include "ui/board/board_painter.h"
#include "ui/board/fairy_pieces.h"
#include "ui/board/variant_boards.h"

#include <QFile>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>

#include <set>

namespace kifolio::ui {
namespace {

/// The painter is scaled so that a square is this wide.
constexpr int cell = 100;

bool showsHands(const Diagram& diagram)
{
    return !diagram.setup.hands.empty() && !diagram.rules->handsArePrisoners();
}

QMarginsF marginsOf(const Diagram& diagram)
{
    if (isPlayedOnLines(*diagram.rules))
        return diagram.hasCoordinates ? QMarginsF(85, 8, 8, 75) : QMarginsF(8, 8, 8, 8);
    return {48, 4, 48, (diagram.hasCoordinates ? 48.0 : 4.0) + (showsHands(diagram) ? cell : 0)};
}

BoardGeometry placesOf(const Diagram& diagram)
{
    const BoardSpec bare{.size = diagram.rules->board().size};
    return {bare, QSize(diagram.columns(), diagram.rows()) * cell, 1, diagram.isFlipped, {.part = diagram.part}};
}

QPen inkPen(qreal width, const QColor& colour = Qt::black)
{
    return {colour, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin};
}

class DiagramDrawing {
public:
    DiagramDrawing(QPainter& painter, const Diagram& diagram)
        : painter_(painter), diagram_(diagram), board_(diagram.rules->board()), style_(lookOf(*diagram.rules).style),
          places_(placesOf(diagram))
    {
    }

    void draw()
    {
        const bool hasLines = isPlayedOnLines(*diagram_.rules);
        hasLines ? drawLines() : drawSquares();
        if (diagram_.hasCoordinates)
            drawCoordinates(hasLines ? 48 : 33, hasLines ? 42 : 27);
        for (const auto& [square, piece] : diagram_.setup.men) {
            if (diagram_.part.contains(square))
                hasLines ? drawDisc(centreOf(square), piece.side, 48) : drawPiece(places_.rectOf(square), piece);
        }
        if (showsHands(diagram_))
            drawHands();
        drawSigns();
        for (const Markup::Stroke& line : diagram_.markup.lines)
            drawStroke(line, false);
        for (const Markup::Stroke& arrow : diagram_.markup.arrows)
            drawStroke(arrow, true);
        BoardPainter marks(painter_, *diagram_.rules, places_);
        for (const Mark& mark : diagram_.marks)
            marks.drawMark(mark);
    }

private:
    [[nodiscard]] QPointF centreOf(Square square) const { return places_.rectOf(square).center(); }

    [[nodiscard]] QColor inkOn(Square square) const
    {
        const auto piece = diagram_.setup.at(square);
        return piece && piece->side == Side::Black ? Qt::white : Qt::black;
    }

    void drawChequers()
    {
        QPainterPath dark;
        for (int index = 0; index < places_.columns() * places_.rows(); ++index) {
            const Square square = places_.squareIn(index % places_.columns(), index / places_.columns());
            if ((square.file + square.rank) % 2 == 0)
                dark.addRect(places_.rectOf(square));
        }
        painter_.fillPath(dark, QColor(0xC4C4C4));
    }

    void drawSquares()
    {
        painter_.setPen(inkPen(2));
        if (style_ == VariantLook::Style::Chess)
            drawChequers();
        else
            drawRuling(painter_, style_, board_.size, places_);
        painter_.setPen(inkPen(3.5));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRect(places_.field());

        const Side turn = diagram_.setup.turn;
        const bool isBelow = (turn == Side::White) != diagram_.isFlipped;
        drawDisc({places_.field().right() + 28, isBelow ? places_.field().bottom() - 16 : 16}, turn, 13);
    }

    void drawLines()
    {
        const BoardRegion whole = BoardRegion::whole(board_.size);
        const QRectF edges = QRectF(centreOf(whole.low), centreOf(whole.high)).normalized();
        // Where the board goes on, its lines run to the rim of the diagram.
        const QRectF grid = edges & places_.field();
        for (int column = 0; column < places_.columns(); ++column) {
            const qreal x = (column + 0.5) * cell;
            painter_.setPen(inkPen(x <= edges.left() || x >= edges.right() ? 7 : 2.6));
            painter_.drawLine(QLineF(x, grid.top(), x, grid.bottom()));
        }
        for (int row = 0; row < places_.rows(); ++row) {
            const qreal y = (row + 0.5) * cell;
            painter_.setPen(inkPen(y <= edges.top() || y >= edges.bottom() ? 7 : 2.6));
            painter_.drawLine(QLineF(grid.left(), y, grid.right(), y));
        }
        for (const Square star : board_.starPoints) {
            if (diagram_.part.contains(star))
                drawDisc(centreOf(star), Side::Black, 11);
        }
    }

    void drawCoordinates(int size, qreal distance)
    {
        const QColor grey(0x383838);
        for (int column = 0; column < places_.columns(); ++column) {
            const Square square = places_.squareIn(column, 0);
            drawText({centreOf(square).x(), places_.field().bottom() + distance - 4},
                     QString::fromStdString(board_.fileLabels[square.file]), size, grey);
        }
        for (int row = 0; row < places_.rows(); ++row) {
            const Square square = places_.squareIn(0, row);
            drawText({-distance, centreOf(square).y()}, QString::fromStdString(board_.rankLabels[square.rank]), size,
                     grey);
        }
    }

    void drawDisc(QPointF centre, Side side, qreal radius)
    {
        painter_.setPen(inkPen(3.6));
        painter_.setBrush(side == Side::White ? Qt::white : Qt::black);
        painter_.drawEllipse(centre, radius, radius);
    }

    /// In a row under the board, each piece as often as it is held.
    void drawHands()
    {
        const std::vector<Piece>& hands = diagram_.setup.hands;
        const qreal size = std::min(0.8 * cell, places_.field().width() / static_cast<qreal>(hands.size()));
        QRectF place(0, places_.field().bottom() + marginsOf(diagram_).bottom() - 0.9 * cell, size, size);
        for (const Piece piece : hands) {
            drawPiece(place, piece);
            place.translate(size, 0);
        }
    }

    void drawPiece(const QRectF& rect, Piece piece)
    {
        const PieceKind& kind = diagram_.rules->kindOf(piece.type);
        const bool isWhite = piece.side == Side::White;
        if (style_ == VariantLook::Style::Discs)
            return drawDisc(rect.center(), piece.side, 0.42 * rect.width());
        if (style_ != VariantLook::Style::Chess)
            return printTraditionalPiece(painter_, rect, *diagram_.rules, piece, isWhite != diagram_.isFlipped);
        const auto [drawing, isNew] = drawings_.try_emplace(piece);
        if (isNew) {
            QFile file(QString(":/pieces/staunton/%1-%2.svg").arg(isWhite ? "white" : "black", kind.name.c_str()));
            // The shading that suits a screen prints as mud.
            if (file.open(QIODevice::ReadOnly))
                drawing->second.load(file.readAll().replace("url(#body)", isWhite ? "#ffffff" : "#141414"));
        }
        if (drawing->second.isValid()) {
            drawing->second.render(&painter_, rect);
            return;
        }
        drawDisc(rect.center(), piece.side, 0.42 * rect.width());
        drawText(rect.center(), QString::fromStdString(kind.letter), std::max(1, qRound(0.56 * rect.width())),
                 isWhite ? Qt::black : Qt::white);
    }

    /// Long text is narrowed to fit a stone.
    void drawText(QPointF centre, const QString& text, int size, const QColor& colour)
    {
        QFont font;
        font.setFamilies({"Nimbus Sans", "Helvetica", "Arial", "Liberation Sans", "Inter", "DejaVu Sans"});
        font.setHintingPreference(QFont::PreferNoHinting);
        font.setPixelSize(size);
        // White on black looks thinner than it is.
        font.setBold(colour == Qt::white);
        const QFontMetricsF metrics(font);
        const qreal width = metrics.horizontalAdvance(text);
        const QPointF start(-width / 2, metrics.capHeight() / 2);
        painter_.save();
        painter_.translate(centre);
        painter_.scale(std::min(1.0, 76 / std::max(width, 1.0)), 1);
        // A PDF carries its fonts; an SVG would be at the mercy of its reader's.
        if (painter_.paintEngine()->type() == QPaintEngine::Pdf) {
            painter_.setFont(font);
            painter_.setPen(colour);
            painter_.drawText(start, text);
        } else {
            QPainterPath outline;
            outline.addText(start, font, text);
            painter_.fillPath(outline, colour);
        }
        painter_.restore();
    }

    /// Says whether the point is shown and was still free for a sign, and takes the lines away from under it.
    bool claim(Square square, qreal radius)
    {
        if (!diagram_.part.contains(square) || !claimed_.insert(square).second)
            return false;
        if (!diagram_.setup.at(square)) {
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(Qt::white);
            painter_.drawEllipse(centreOf(square), radius, radius);
        }
        return true;
    }

    void drawSigns()
    {
        const Markup& markup = diagram_.markup;
        for (const auto& [square, text] : markup.labels) {
            const QString label = QString::fromStdString(text).simplified().left(4);
            if (claim(square, 44))
                drawText(centreOf(square), label, diagram_.setup.at(square) || label.size() > 1 ? 60 : 76,
                         inkOn(square));
        }
        for (const auto& [square, number] : diagram_.numbers) {
            if (claim(square, 0))
                drawText(centreOf(square), QString::number(number),
                         number < 10    ? 66
                         : number < 100 ? 60
                                        : 54,
                         inkOn(square));
        }
        for (const Markup::Mark& mark : markup.marks)
            drawShape(mark);
        for (const auto& [points, owner] :
             {std::pair{&markup.blackTerritory, Side::Black}, {&markup.whiteTerritory, Side::White}}) {
            for (const Square point : *points) {
                if (claim(point, 0))
                    drawDisc(centreOf(point), owner, 16);
            }
        }
        for (const auto& [points, veil] :
             {std::pair{&markup.selected, QColor(128, 128, 128, 90)}, {&markup.dimmed, QColor(255, 255, 255, 165)}}) {
            for (const Square point : *points)
                painter_.fillRect(places_.rectOf(point) & places_.field(), veil);
        }
    }

    void drawShape(const Markup::Mark& mark)
    {
        if (!claim(mark.square, 30))
            return;
        const QPointF centre = centreOf(mark.square);
        painter_.setPen(inkPen(6, inkOn(mark.square)));
        painter_.setBrush(Qt::NoBrush);
        switch (mark.shape) {
        case Markup::Shape::Circle: painter_.drawEllipse(centre, 26, 26); break;
        case Markup::Shape::Square: painter_.drawRect(QRectF(-23, -23, 46, 46).translated(centre)); break;
        case Markup::Shape::Triangle:
            painter_.drawPolygon(QPolygonF({{0, -32}, {28, 17}, {-28, 17}}).translated(centre));
            break;
        case Markup::Shape::Cross:
            painter_.drawLine(QLineF(-20, -20, 20, 20).translated(centre));
            painter_.drawLine(QLineF(-20, 20, 20, -20).translated(centre));
            break;
        }
    }

    void drawStroke(const Markup::Stroke& stroke, bool hasHead)
    {
        if (!diagram_.part.contains(stroke.from) || !diagram_.part.contains(stroke.to))
            return;
        const QLineF line(centreOf(stroke.from), centreOf(stroke.to));
        QPainterPath path(line.p1());
        path.lineTo(line.p2());
        if (hasHead) {
            path.moveTo(line.p2() + QLineF::fromPolar(45, line.angle() + 152).p2());
            path.lineTo(line.p2());
            path.lineTo(line.p2() + QLineF::fromPolar(45, line.angle() - 152).p2());
        }
        // A white edge keeps the stroke visible over black stones.
        painter_.strokePath(path, QPen(Qt::white, 18, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter_.strokePath(path, QPen(Qt::black, 9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }

    QPainter& painter_;
    const Diagram& diagram_;
    const BoardSpec& board_;
    VariantLook::Style style_;
    BoardGeometry places_;
    std::map<Piece, QSvgRenderer> drawings_;
    std::set<Square> claimed_;
};

} // namespace

QSizeF diagramExtent(const Diagram& diagram)
{
    return (QSizeF(diagram.columns(), diagram.rows()) * cell).grownBy(marginsOf(diagram)) / cell;
}

void paintDiagram(QPainter& painter, const Diagram& diagram, QPointF topLeft, qreal squareSize)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(topLeft);
    painter.scale(squareSize / cell, squareSize / cell);
    painter.translate(marginsOf(diagram).left(), marginsOf(diagram).top());
    DiagramDrawing(painter, diagram).draw();
    painter.restore();
}

} // namespace kifolio::ui
