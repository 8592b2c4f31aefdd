#include "core/variants/definitions.h"
#include "ui/board/board_painter.h"
#include "ui/board/board_tool.h"
#include "ui/board/board_view.h"
#include "ui/board/goban_painter.h"
#include "ui/board/overlay_painter.h"
#include "ui/document/game_cursor.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <algorithm>
#include <ranges>

namespace kifolio::ui {
namespace {

QColor colourOfHighlight(Highlight::Colour colour)
{
    constexpr QRgb colours[] = {0xFFE02E, 0xE5261F, 0xE02BD8, 0x2450E6, 0x00D7EB, 0x23B33A, 0xFFFFFF, 0x111111};
    return {colours[static_cast<int>(colour)]};
}

void frameSquares(QPainter& painter, const BoardGeometry& places, const std::vector<Square>& squares, QColor colour)
{
    const qreal breadth = std::max(qRound(places.squareSize() / 14), 2);
    colour.setAlpha(255);
    painter.setPen(QPen(colour, breadth, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    for (const Square square : squares)
        painter.drawRect(places.rectOf(square).marginsRemoved(QMarginsF() + breadth / 2));
}

} // namespace

void BoardView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const auto places = boardGeometry();
    if (!places) {
        painter.setPen(theme().secondary);
        painter.drawText(rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("This game has no board to show: its variant or its starting position could not be read. "
                            "With Legality Off, any variant can be shown."));
        return;
    }
    const Rules& rules = cursor_.position()->rules();
    const BoardGeometry inGame = gameGeometry();
    BoardPainter shown(painter, rules, cursor_.shownBoard(), *places);
    BoardPainter board(painter, rules, inGame);
    shown.drawGrid();
    const bool isZoomed = zoom_.part().has_value();
    painter.setClipRect(places->field());
    painter.setClipping(isZoomed);
    paintHighlights(board);
    painter.setClipping(false);
    if (overlay_.hasCoordinates)
        shown.drawCoordinates();
    if (isZoomed)
        paintScrollMarks(painter, *places);
    painter.setClipping(isZoomed);
    if (shown_) {
        for (const auto& [square, piece] : shown_->setup.men)
            board.drawShadow(piece, inGame.rectOf(square));
        for (const auto& [square, piece] : shown_->setup.men)
            board.drawPiece(piece, inGame.rectOf(square));
    } else {
        paintGame(painter, board, inGame);
    }
    for (BoardTool* tool : std::views::reverse(tools_)) {
        painter.save();
        tool->paint({painter, board, inGame});
        painter.restore();
    }
    painter.setClipping(false);
    if (!choices_.empty()) {
        painter.fillRect(places->frame(), QColor(0, 0, 0, 130));
        paintChoices(board);
    }
}

void BoardView::paintGame(QPainter& painter, BoardPainter& board, const BoardGeometry& places) const
{
    OverlayPainter(painter, places, setup_, overlay_).drawUnderPieces();
    paintPieces(board, places);
    // Tiles cover most of the tints under them.
    if (lookOf(cursor_.position()->rules()).style == VariantLook::Style::Shogi) {
        if (!lastMove_.empty() && stages_.empty())
            frameSquares(painter, places, {lastMove_.back().to}, QColor(0xE8890C));
        if (entry_ && !entry_->picked().empty() && !guide_.hasAnswered()) {
            std::vector<Square> victims = entry_->nextSquares();
            std::erase_if(victims, [this](Square square) { return !setup_.at(square); });
            frameSquares(painter, places, victims, theme().check);
            frameSquares(painter, places, entry_->picked(), theme().target);
            frameSquares(painter, places, entry_->squaresThatLeadOn(), colourOfHighlight(Highlight::Colour::Cyan));
        }
    }
    for (const Highlight& mark : guide_.shownMarks()) {
        if (mark.colour != Highlight::Colour::Clear)
            board.drawDot(mark.square, colourOfHighlight(mark.colour));
    }
    paintOverlay(painter, places);
    if (const auto ghost = ghostSquare())
        board.drawFaintPiece({cursor_.position()->turn()}, places.rectOf(*ghost));
    if (const auto& selected = selection_.shown())
        drawRegion(painter, *selected, *boardGeometry());
    for (const Mark& mark : marks())
        board.drawMark(mark);
}

void BoardView::paintHighlights(BoardPainter& board) const
{
    for (const Leg& leg : shown_ ? shown_->lastMove : lastMove_) {
        if (leg.from)
            board.tint(*leg.from, theme().lastMove);
        else if (!shown_ && overlay_.lastPlaced)
            continue;
        board.tint(leg.to, theme().lastMove);
    }
    for (const Square square : shown_ ? shown_->checked : cursor_.position()->checkedSquares())
        board.drawCheck(square);
    if (entry_)
        paintEntry(board);
}

void BoardView::paintEntry(BoardPainter& board) const
{
    for (const Leg& leg : entry_->legs()) {
        for (const Square square : {*leg.from, leg.to})
            board.tint(square, QColor(0, 215, 235, 110));
    }
    for (const Square square : entry_->picked())
        board.tint(square, theme().target);
    if (entry_->picked().empty() || guide_.hasAnswered())
        return;
    for (const Square square : entry_->squaresThatLeadOn())
        board.tint(square, QColor(0, 215, 235, 170));
    for (const Square square : entry_->nextSquares()) {
        if (square == squareUnderPointer())
            board.tint(square, theme().target);
        else
            board.drawTarget(square, setup_.at(square).has_value());
    }
}

void BoardView::paintPieces(BoardPainter& board, const BoardGeometry& places) const
{
    const bool dragging = drag_ && drag_->hasMoved;
    const auto isDead = [this](Square square) { return counting_ && counting_->isDead(square); };
    const qreal progress = sliding_.currentValue().toReal();
    const std::size_t stage =
        std::min(static_cast<std::size_t>(progress), std::max<std::size_t>(stages_.size(), 1) - 1);
    const Setup& still = entry_ ? entry_->standing() : setup_;
    std::vector<PlacedPiece> standing = stages_.empty() ? still.men : stages_[stage].standing.men;
    const QRectF field = places.field();
    std::erase_if(standing, [&](const PlacedPiece& man) {
        return (dragging && man.square == drag_->from) || !overlay_.shows(man.square) ||
               !field.contains(places.rectOf(man.square).center());
    });
    for (const auto& [square, piece] : standing) {
        if (!isDead(square))
            board.drawShadow(piece, places.rectOf(square));
    }
    for (const auto& [square, piece] : standing) {
        if (isDead(square))
            board.drawFaintPiece(piece, places.rectOf(square));
        else
            board.drawPiece(piece, places.rectOf(square));
    }
    const qreal share = QEasingCurve(QEasingCurve::OutCubic).valueForProgress(progress - static_cast<qreal>(stage));
    for (const Transition::Slide& slide : stages_.empty() ? std::vector<Transition::Slide>() : stages_[stage].slides) {
        const QRectF from = places.rectOf(slide.from);
        const QPointF way = places.rectOf(slide.to).topLeft() - from.topLeft();
        board.drawPiece(slide.piece, from.translated(way * share));
    }
    // Between the legs of a move, the piece shows where it has got to.
    const bool isUnderWay = entry_ && entry_->picked().size() > 1 && choices_.empty();
    if (const auto mover = isUnderWay ? still.at(entry_->picked().front()) : std::nullopt)
        board.drawFaintPiece(*mover, places.rectOf(entry_->picked().back()));
    if (const auto held = dragging ? still.at(drag_->from) : std::nullopt) {
        QRectF inHand = places.rectOf(drag_->from);
        inHand.moveCenter(pointer_);
        board.drawPiece(*held, inHand);
    }
}

void BoardView::paintOverlay(QPainter& painter, const BoardGeometry& places) const
{
    OverlayPainter signs(painter, places, setup_, overlay_);
    if (!counting_) {
        signs.drawOverPieces();
        return;
    }
    for (const auto& [square, owner, isTerritory] : counting_->score().owners) {
        if (isTerritory)
            signs.drawTerritory(square, owner);
    }
}

std::optional<Square> BoardView::ghostSquare() const
{
    if (!hovered_ || regionTool_ || counting_ || selection_.isPressed() || markInHand_ || !overlay_.shows(*hovered_))
        return std::nullopt;
    if (toolInUse_ || std::ranges::any_of(tools_, &BoardTool::takesClicks))
        return std::nullopt;
    const Position& position = *cursor_.position();
    return position.isLegal({position.turn(), {{std::nullopt, *hovered_}}}) ? hovered_ : std::nullopt;
}

void BoardView::paintChoices(BoardPainter& board) const
{
    const auto unchanged = entry_->standing().at(entry_->picked().front());
    for (std::size_t i = 0; i < choices_.size(); ++i) {
        const Piece piece{choices_[i].side, choices_[i].piece.value_or(unchanged.value_or(Piece{}).type)};
        board.drawChoice(piece, choiceRect(i), choiceRect(i).contains(pointer_));
    }
}

} // namespace kifolio::ui
