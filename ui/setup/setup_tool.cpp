#include "ui/setup/setup_tool.h"

#include "ui/board/board_painter.h"
#include "ui/setup/setup_draft.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QMouseEvent>

#include <utility>

namespace kifolio::ui {

void SetupTool::setBrush(SetupBrush brush)
{
    brush_ = brush;
    selected_.reset();
    grip_.reset();
    stroke_.reset();
}

std::optional<Square> SetupTool::lifted() const
{
    return grip_ && grip_->hasMoved && !grip_->copies ? std::optional(grip_->from) : std::nullopt;
}

std::optional<Piece> SetupTool::pieceFor(const QMouseEvent& event) const
{
    const bool swaps = event.modifiers().testFlag(Qt::ShiftModifier);
    const auto coloured = [swaps](Side side) { return swaps ? opponent(side) : side; };
    if (event.button() == Qt::LeftButton && brush_.kind == SetupBrush::Kind::Eraser)
        return std::nullopt;
    if (event.button() == Qt::LeftButton)
        return Piece{coloured(brush_.piece.side), brush_.piece.type};
    if (const auto pawn = draft_.pawn())
        return Piece{coloured(event.button() == Qt::RightButton ? Side::White : Side::Black), *pawn};
    return Piece{coloured(opponent(brush_.piece.side)), brush_.piece.type};
}

bool SetupTool::press(const BoardPointer& pointer)
{
    const Qt::MouseButton button = pointer.event.button();
    pointer_ = pointer.event.position();
    if (!pointer.square || (button != Qt::LeftButton && button != Qt::RightButton && button != Qt::MiddleButton)) {
        selected_.reset();
    } else if (button == Qt::LeftButton && brush_.kind == SetupBrush::Kind::Hand) {
        pressWithHand(*pointer.square, pointer.event);
    } else {
        const auto piece = pieceFor(pointer.event);
        selected_.reset();
        stroke_ = Placement{*pointer.square, draft_.setup().at(*pointer.square) == piece ? std::nullopt : piece};
        draft_.place(stroke_->square, stroke_->piece);
    }
    redraw_();
    return true;
}

void SetupTool::pressWithHand(Square square, const QMouseEvent& event)
{
    const bool copies = event.modifiers().testFlag(Qt::ControlModifier);
    const auto selected = std::exchange(selected_, std::nullopt);
    // A click on another piece chooses that one, so that nothing is lost by a slip.
    if (selected && !draft_.setup().at(square))
        draft_.carry(*selected, square, copies);
    else
        grip_ = Grip{square, event.position(), selected == square, copies};
}

void SetupTool::move(const BoardPointer& pointer)
{
    pointer_ = pointer.event.position();
    if (grip_) {
        grip_->hasMoved |= (pointer_ - grip_->start).manhattanLength() >= QApplication::startDragDistance() / 2.0;
        grip_->copies |= pointer.event.modifiers().testFlag(Qt::ControlModifier);
    }
    if (stroke_ && pointer.square && pointer.square != stroke_->square) {
        stroke_->square = *pointer.square;
        draft_.place(stroke_->square, stroke_->piece);
    }
    if (std::exchange(hovered_, pointer.square) != pointer.square || grip_)
        redraw_();
}

void SetupTool::release(const BoardPointer& pointer)
{
    stroke_.reset();
    const auto grip = std::exchange(grip_, std::nullopt);
    if (!grip)
        return;
    if (!pointer.square) {
        const auto piece = draft_.setup().at(grip->from);
        if (!grip->copies)
            draft_.place(grip->from, std::nullopt);
        if (piece)
            dropOff_(*piece, pointer.event.globalPosition().toPoint());
    } else if (pointer.square != grip->from) {
        draft_.carry(grip->from, *pointer.square, grip->copies);
    } else if (grip->wasSelected) {
        draft_.promoteOrDemote(grip->from, pointer.event.modifiers().testFlag(Qt::ShiftModifier));
    } else if (draft_.setup().at(grip->from)) {
        selected_ = grip->from;
    }
    redraw_();
}

void SetupTool::leave()
{
    hovered_.reset();
}

bool SetupTool::keyPress(const QKeyEvent& event)
{
    if (!selected_ || (event.key() != Qt::Key_Escape && event.key() != Qt::Key_Delete))
        return false;
    if (event.key() == Qt::Key_Delete)
        draft_.place(*selected_, std::nullopt);
    selected_.reset();
    redraw_();
    return true;
}

void SetupTool::paint(const BoardCanvas& canvas)
{
    const Setup& setup = draft_.setup();
    if (const auto piece = selected_ ? setup.at(*selected_) : std::nullopt) {
        canvas.board.tint(*selected_, theme().target);
        canvas.board.drawPiece(*piece, canvas.places.rectOf(*selected_));
    }
    if (const auto piece = grip_ && grip_->hasMoved ? setup.at(grip_->from) : std::nullopt) {
        QRectF inHand = canvas.places.rectOf(grip_->from);
        inHand.moveCenter(pointer_);
        hovered_ ? canvas.board.drawPiece(*piece, inHand) : canvas.board.drawFaintPiece(*piece, inHand);
    }
    if (hovered_ && brush_.kind == SetupBrush::Kind::Piece && !setup.at(*hovered_))
        canvas.board.drawFaintPiece(brush_.piece, canvas.places.rectOf(*hovered_));
}

} // namespace kifolio::ui
