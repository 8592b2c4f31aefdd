#include "core/edit/markup_edits.h"
#include "ui/board/board_tool.h"
#include "ui/board/board_view.h"
#include "ui/document/game_cursor.h"

#include <QMouseEvent>

#include <utility>

namespace kifolio::ui {

BoardTool::~BoardTool()
{
    // The cast fails once the board's own destructor has run, as it has when it deletes its children.
    if (auto* board = qobject_cast<BoardView*>(host_.data()))
        board->removeTool(*this);
}

void BoardView::addTool(BoardTool& tool)
{
    std::erase(tools_, &tool);
    tools_.insert(tools_.begin(), &tool);
    tool.host_ = this;
    update();
}

void BoardView::removeTool(BoardTool& tool)
{
    if (std::erase(tools_, &tool) == 0)
        return;
    tool.host_.clear();
    if (toolInUse_ == &tool)
        toolInUse_ = nullptr;
    update();
}

bool BoardView::offerPress(const QMouseEvent& event)
{
    // A second button does not interrupt a gesture.
    if (toolInUse_ && event.buttons() != event.button())
        return true;
    toolInUse_ = nullptr;
    if (!cursor_.position())
        return false;
    const BoardGeometry places = gameGeometry();
    const BoardPointer pointer{squareUnderPointer(), event, places};
    for (BoardTool* tool : std::vector(tools_)) {
        if (event.type() == QEvent::MouseButtonDblClick ? tool->doubleClick(pointer) : tool->press(pointer)) {
            toolInUse_ = std::ranges::find(tools_, tool) == tools_.end() ? nullptr : tool;
            cancelEntry();
            return true;
        }
    }
    return false;
}

void BoardView::play(const Move& move)
{
    // After legs that were entered with Ctrl, a pass ends the turn with them.
    const bool endsTurn = move.legs.empty() && entry_ && !entry_->legs().empty();
    const Move whole = endsTurn ? Move{move.side, entry_->legs()} : move;
    cancelEntry();
    if (std::ranges::none_of(std::vector(tools_), [&](BoardTool* tool) { return tool->takeMove(whole); }))
        cursor_.play(whole);
}

void BoardView::showSetup(std::optional<ShownSetup> shown)
{
    shown_ = std::move(shown);
    cancelEntry();
    emit shownSetupChanged();
}

bool BoardView::takesMoves() const
{
    return !shown_ && !regionTool_ && !counting_ && std::ranges::none_of(tools_, &BoardTool::takesClicks);
}

void BoardView::saveMark(const Mark& mark)
{
    const NodeId node = cursor_.node();
    const Rules& rules = cursor_.position()->rules();
    cursor_.edit(mark.from == mark.to ? tr("Circle") : tr("Arrow"), [&](GameEditor& editor) {
        if (rules.board().grid != BoardSpec::Grid::Intersections)
            editor.annotate(node, [&](Annotations& annotations) { toggleMark(annotations, mark, rules); });
        else if (mark.from == mark.to)
            togglePointMarks(editor, node, PointMark::Circle, std::array{mark.to});
        else
            toggleStroke(editor, node, StrokeKind::Arrow, {mark.from, mark.to});
        return std::nullopt;
    });
}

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

void BoardView::setDeadStones(std::span<const Square> stones)
{
    for (const Square stone : stones) {
        if (counting_ && !counting_->isDead(stone))
            counting_->toggleGroup(stone);
    }
    update();
    emit toolChanged();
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
