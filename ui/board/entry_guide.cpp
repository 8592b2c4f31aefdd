#include "ui/board/entry_guide.h"

#include <QMetaMethod>

#include <algorithm>

namespace kifolio::ui {

void EntryGuide::highlight(std::vector<Highlight> marks)
{
    if (!isLifting_)
        return;
    (hovered_ ? hoverMarks_ : marks_) = std::move(marks);
    emit answered();
}

void EntryGuide::offer(std::vector<PieceType> pieces)
{
    offered_ = std::move(pieces);
    emit answered();
}

bool EntryGuide::isWatched() const
{
    return isSignalConnected(QMetaMethod::fromSignal(&EntryGuide::lifted));
}

std::vector<Highlight> EntryGuide::shownMarks() const
{
    return hoverMarks_.value_or(marks_.value_or(std::vector<Highlight>()));
}

std::optional<Highlight::Colour> EntryGuide::legalColourAt(Square square) const
{
    if (!marks_)
        return std::nullopt;
    const auto found = std::ranges::find(*marks_, square, &Highlight::square);
    return found != marks_->end() && found->isLegal ? std::optional(found->colour) : std::nullopt;
}

void EntryGuide::restart(bool isLifting)
{
    isLifting_ = isLifting;
    hovered_.reset();
    marks_.reset();
    hoverMarks_.reset();
    offered_.clear();
}

void EntryGuide::pointAt(std::optional<Square> square)
{
    if (square == hovered_)
        return;
    hoverMarks_.reset();
    const auto colour = square ? legalColourAt(*square) : std::nullopt;
    hovered_ = colour == Highlight::Colour::Red || colour == Highlight::Colour::Magenta ? square : std::nullopt;
    if (hovered_)
        emit hovered(*hovered_);
}

} // namespace kifolio::ui
