#include "ui/board/board_view.h"
#include "ui/document/game_cursor.h"

#include <QSignalBlocker>

#include <cmath>
#include <utility>

namespace kifolio::ui {

void BoardView::cancelEntry()
{
    entry_.reset();
    choices_.clear();
    awaitingOffer_.reset();
    drag_.reset();
    guide_.restart(false);
    update();
}

void BoardView::click(Square square, bool goesOn)
{
    if (!cursor_.position() || shown_ || !cursor_.position()->rules().board().size.contains(square))
        return;
    if (!entry_)
        entry_.emplace(*cursor_.position());
    // Whoever clicks for the user needs no report of it, and is not held to its own marks.
    const QSignalBlocker silence(guide_);
    guide_.restart(false);
    const auto there = entry_->standing().at(square);
    const bool isOwn = there && there->side == entry_->standing().turn;
    pick(square, {.goesOn = goesOn, .isVouched = !isOwn, .liftsAny = true}, false);
    update();
}

MoveEntry::Manner BoardView::mannerFor(Square square, Qt::KeyboardModifiers modifiers) const
{
    const auto colour = guide_.legalColourAt(square);
    return {.goesOn =
                colour == Highlight::Colour::Cyan || (entry_->isFree() && modifiers.testFlag(Qt::ControlModifier)),
            .asksPiece = entry_->isFree() && modifiers.testFlag(Qt::ShiftModifier),
            .isVouched = colour.has_value(),
            .isRefused = guide_.hasAnswered() && !colour,
            .liftsAny = guide_.isWatched()};
}

void BoardView::press(Square square, Qt::KeyboardModifiers modifiers)
{
    if (!entry_)
        entry_.emplace(*cursor_.position());
    const bool wasPicked = entry_->picked() == std::vector{square};
    if (!wasPicked)
        pick(square, mannerFor(square, modifiers), false);
    if (entry_ && choices_.empty() && entry_->picked() == std::vector{square})
        drag_ = Drag{square, pointer_, wasPicked};
}

void BoardView::endDrag(const Drag& drag, std::optional<Square> square, Qt::KeyboardModifiers modifiers)
{
    if (square == drag.from) {
        if (drag.wasPicked)
            pick(*square, mannerFor(*square, modifiers), false);
    } else if (square && entry_->leadsTo(*square, mannerFor(*square, modifiers))) {
        pick(*square, mannerFor(*square, modifiers), true);
    } else {
        cancelEntry();
    }
}

void BoardView::pick(Square square, MoveEntry::Manner manner, bool dragged)
{
    const bool wasLifted = !entry_->picked().empty();
    const bool isLeg = entry_->leadsTo(square, manner);
    const auto colour = guide_.legalColourAt(square);
    std::vector<Move> moves = entry_->pick(square, manner);
    if (wasLifted && (isLeg || !moves.empty()))
        emit guide_.put(square);
    if (!entry_)
        return;
    if (moves.empty()) {
        const bool isLifted = !entry_->picked().empty();
        guide_.restart(isLifted);
        if (isLifted)
            emit guide_.lifted(square);
        return;
    }
    if (colour == Highlight::Colour::Magenta || colour == Highlight::Colour::Blue) {
        awaitingOffer_ = Promotion{moves.front(), colour == Highlight::Colour::Blue};
        if (!awaitingOffer_->isForced)
            choices_ = moves.size() > 1 ? moves : entry_->withEachPiece(moves.front());
        return takeOffer();
    }
    if (moves.size() > 1) {
        choices_ = std::move(moves);
        return;
    }
    draggedFrom_ = dragged ? std::optional(entry_->picked().front()) : std::nullopt;
    play(moves.front());
    draggedFrom_.reset();
}

void BoardView::takeOffer()
{
    update();
    if (!awaitingOffer_ || guide_.offeredPieces().empty())
        return;
    const auto mover = entry_->standing().at(entry_->picked().front());
    std::vector<Move> moves;
    for (const PieceType type : guide_.offeredPieces()) {
        Move& move = moves.emplace_back(awaitingOffer_->move);
        move.piece = mover && mover->type == type ? std::nullopt : std::optional(type);
    }
    if (awaitingOffer_->isForced || moves.size() == 1)
        play(moves.front());
    else
        choices_ = std::move(moves);
}

QRectF BoardView::choiceRect(std::size_t index) const
{
    // The choices run from the move's last square towards the middle of the board, and wrap at its edge.
    const BoardGeometry places = gameGeometry();
    const QRectF first = places.rectOf(entry_->picked().back());
    const QPointF inwards = places.frame().center() - first.center();
    const auto perColumn = static_cast<std::size_t>(places.rows() + 1) / 2;
    if (choices_.size() > perColumn * (static_cast<std::size_t>(places.columns() + 1) / 2)) {
        // So many fill the board from its corner.
        const QRectF field = places.field();
        const auto across = static_cast<std::size_t>(std::ceil(std::sqrt(choices_.size())));
        const qreal side =
            std::min(first.width(), std::min(field.width(), field.height()) / static_cast<qreal>(across));
        const std::size_t line = index / across;
        return {field.topLeft() + side * QPointF(static_cast<qreal>(index % across), static_cast<qreal>(line)),
                QSizeF(side, side)};
    }
    const std::size_t column = index / perColumn;
    const std::size_t row = index % perColumn;
    return first.translated((inwards.x() < 0 ? -1 : 1) * first.width() * static_cast<qreal>(column),
                            (inwards.y() < 0 ? -1 : 1) * first.height() * static_cast<qreal>(row));
}

void BoardView::choose()
{
    std::optional<Move> chosen;
    for (std::size_t i = 0; i < choices_.size(); ++i) {
        if (choiceRect(i).contains(pointer_))
            chosen = choices_[i];
    }
    cancelEntry();
    if (chosen)
        play(*chosen);
}

} // namespace kifolio::ui
