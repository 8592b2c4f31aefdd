#include "ui/board/board_view.h"
#include "ui/document/game_cursor.h"

#include <utility>

namespace kifolio::ui {

void BoardView::setLetters(std::vector<std::pair<Square, QString>> letters)
{
    std::erase_if(letters, [this](const auto& letter) { return !shownSize_.contains(letter.first); });
    for (auto& letter : letters)
        letter.first = cursor_.gameSquare(letter.first);
    overlay_.letters = std::move(letters);
    update();
}

bool BoardView::offersRegion() const
{
    return cursor_.position() && cursor_.shownBoard().grid == BoardSpec::Grid::Intersections;
}

void BoardView::setRegionTool(bool on)
{
    setTools(on && offersRegion(), on ? std::nullopt : counting_);
}

void BoardView::setRegion(std::optional<BoardRegion> region)
{
    if (region && (!offersRegion() || !shownSize_.contains(region->high) || !region->contains(region->low)))
        region.reset();
    update();
    if (selection_.set(std::move(region)))
        emit regionChanged();
}

void BoardView::setScoring(bool on)
{
    const Position* position = on ? cursor_.position() : nullptr;
    setTools(regionTool_ && !on,
             position ? Counting::of(*position, cursor_.game().info, overlay_.markup) : std::nullopt);
}

void BoardView::setTools(bool regionTool, std::optional<Counting> counting)
{
    regionTool_ = regionTool;
    counting_ = std::move(counting);
    setCursor(regionTool_ ? Qt::CrossCursor : counting_ ? Qt::PointingHandCursor : Qt::ArrowCursor);
    cancelEntry();
    emit toolChanged();
}

bool BoardView::pressWithTool(Qt::KeyboardModifiers modifiers)
{
    if (offersRegion() && (regionTool_ || modifiers.testFlag(Qt::ShiftModifier))) {
        // A drag from the margin is the easiest way to take in the edge.
        if (const BoardGeometry places = *boardGeometry(); places.frame().contains(pointer_))
            selection_.press(places.nearestSquare(pointer_));
        return true;
    }
    if (const auto square = counting_ ? squareUnderPointer() : std::nullopt) {
        counting_->toggleGroup(*square);
        emit toolChanged();
    }
    return counting_.has_value();
}

} // namespace kifolio::ui
