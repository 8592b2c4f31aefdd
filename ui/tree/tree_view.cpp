#include "ui/tree/tree_view.h"

#include "core/study/problems/problem.h"
#include "ui/board/piece_set.h"
#include "ui/document/game_cursor.h"
#include "ui/document/shown_moves.h"
#include "ui/tree/node_notes.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <utility>

namespace kifolio::ui {
namespace {

constexpr int treePadding = 8;
constexpr QSize stoneCell(32, 32);
constexpr QSize plateCell(64, 32);

/// Scrolls as little as brings the stretch into view with some of its surroundings, or centres one that is far off.
void reveal(QScrollBar& bar, int start, int length, int surroundings)
{
    const int room = bar.pageStep();
    const int context = std::clamp((room - length) / 2, 0, surroundings);
    if (start + length < bar.value() - length || start > bar.value() + room + length)
        bar.setValue(start - (room - length) / 2);
    else
        bar.setValue(std::min(std::max(bar.value(), start + length + context - room), start - context));
}

} // namespace

TreeView::TreeView(GameCursor& cursor, QWidget* parent) : QAbstractScrollArea(parent), cursor_(cursor)
{
    setAccessibleName(tr("Move tree"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setMouseTracking(true);
    connect(&cursor_, &GameCursor::gameChanged, this, [this] {
        folded_.clear();
        horizontalScrollBar()->setValue(0);
        verticalScrollBar()->setValue(0);
        readTree();
    });
    connect(&cursor_, &GameCursor::gameEdited, this, &TreeView::readTree);
    connect(&cursor_, &GameCursor::positionChanged, this, &TreeView::showCurrent);
}

void TreeView::setConvention(std::optional<training::Convention> chosen)
{
    if (std::exchange(convention_, chosen) != chosen)
        readTree();
}

void TreeView::readTree()
{
    const Game& game = cursor_.game();
    std::erase_if(folded_,
                  [&](NodeId node) { return indexOf(node) >= game.tree.size() || !game.tree.firstChild(node); });
    hovered_.reset();
    clicked_.reset();
    isStale_ = !isVisible();
    if (isStale_) {
        layout_ = {};
        return;
    }
    hasStones_ = game.info.rules && std::ranges::all_of(game.info.rules->pieces(), isDrawnAsStone);
    cellSize_ = hasStones_ ? stoneCell : plateCell;
    numbers_ = hasStones_ ? stoneNumbers(game.tree) : std::vector<int>{};
    leadsToRight_ = training::linesToRight(game, convention_);
    labels_.clear();
    for (const auto& [number, label] : hasStones_ ? std::vector<ShownMove>{} : shownMoves(cursor_))
        labels_.push_back(number.isReply ? label : QString::number(number.value) + '.' + label);
    layOut();
    showCurrent();
}

void TreeView::layOut()
{
    layout_ = isStale_ ? TreeLayout() : TreeLayout(cursor_.game().tree, folded_);
    fitScrollBars();
    viewport()->update();
}

void TreeView::fitScrollBars()
{
    const auto fit = [](QScrollBar& bar, int cells, int step, int room) {
        bar.setSingleStep(step);
        bar.setPageStep(room);
        bar.setRange(0, std::max(0, cells * step + 2 * treePadding - room));
    };
    fit(*horizontalScrollBar(), layout_.columns(), cellSize_.width(), viewport()->width());
    fit(*verticalScrollBar(), layout_.rows(), cellSize_.height(), viewport()->height());
}

void TreeView::showCurrent()
{
    if (isStale_ || !isVisible())
        return;
    const GameTree& tree = cursor_.game().tree;
    path_ = tree.pathTo(cursor_.node());
    path_.pop_back();
    if (!layout_.cellOf(cursor_.node())) {
        for (const NodeId node : path_)
            folded_.erase(node);
        layOut();
    }
    const std::vector<NodeId> onward = tree.lineFrom(cursor_.node());
    path_.insert(path_.end(), onward.begin(), onward.end());
    scrollToCurrent();
    viewport()->update();
}

void TreeView::scrollToCurrent()
{
    if (const auto cell = layout_.cellOf(cursor_.node())) {
        const auto [width, height] = cellSize_;
        reveal(*horizontalScrollBar(), treePadding + cell->column * width, width, 4 * stoneCell.width());
        reveal(*verticalScrollBar(), treePadding + cell->row * height, height, height + treePadding);
    }
}

void TreeView::toggleFold(NodeId node)
{
    const GameTree& tree = cursor_.game().tree;
    if (folded_.erase(node) == 0 && tree.firstChild(node)) {
        if (std::ranges::count(tree.pathTo(cursor_.node()), node) > 0)
            cursor_.goTo(node);
        folded_.insert(node);
    }
    layOut();
}

void TreeView::setAllFolded(bool folded)
{
    const GameTree& tree = cursor_.game().tree;
    folded_.clear();
    for (std::uint32_t i = 0; folded && i < tree.size(); ++i) {
        if (const auto variation = tree.nextSibling(NodeId{i}); variation && tree.firstChild(*variation))
            folded_.insert(*variation);
    }
    layOut();
    showCurrent();
}

QPoint TreeView::scrolled() const
{
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

QPointF TreeView::centreOf(Cell cell) const
{
    return QPointF(treePadding + (cell.column + 0.5) * cellSize_.width(),
                   treePadding + (cell.row + 0.5) * cellSize_.height()) -
           scrolled();
}

TreeLayout::Cell TreeView::cellAt(QPoint point) const
{
    const QPoint place = point + scrolled() - QPoint(treePadding, treePadding);
    return {place.x() / cellSize_.width(), place.y() / cellSize_.height()};
}

QRect TreeView::rectOf(NodeId node) const
{
    const auto cell = layout_.cellOf(node);
    return cell ? QRect(centreOf(*cell).toPoint() - QPoint(cellSize_.width(), cellSize_.height()) / 2, cellSize_)
                : QRect();
}

std::optional<NodeId> TreeView::foldAt(QPoint point) const
{
    const Cell cell = cellAt(point);
    const auto before = layout_.nodeIn({cell.column - 1, cell.row});
    return before && folded_.contains(*before) ? before : std::nullopt;
}

void TreeView::resizeEvent(QResizeEvent* /*event*/)
{
    fitScrollBars();
    scrollToCurrent();
}

void TreeView::showEvent(QShowEvent* /*event*/)
{
    if (isStale_)
        readTree();
    else
        showCurrent();
}

void TreeView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        press_ = Press{event->pos(), scrolled()};
    else if (const auto node = layout_.nodeIn(cellAt(event->pos())); node && event->button() == Qt::RightButton)
        cursor_.goTo(*node);
}

void TreeView::mouseMoveEvent(QMouseEvent* event)
{
    if (press_ &&
        (press_->pans || (event->pos() - press_->place).manhattanLength() >= QApplication::startDragDistance())) {
        press_->pans = true;
        const QPoint wanted = press_->scrolled + press_->place - event->pos();
        horizontalScrollBar()->setValue(wanted.x());
        verticalScrollBar()->setValue(wanted.y());
    }
    const auto node = layout_.nodeIn(cellAt(event->pos()));
    viewport()->setCursor(node || foldAt(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (std::exchange(hovered_, node) != node)
        viewport()->update();
}

void TreeView::mouseReleaseEvent(QMouseEvent* event)
{
    if (const auto press = std::exchange(press_, std::nullopt); !press || press->pans)
        return;
    clicked_ = layout_.nodeIn(cellAt(event->pos()));
    if (clicked_)
        cursor_.goTo(*clicked_);
    else if (const auto fold = foldAt(event->pos()))
        toggleFold(*fold);
}

void TreeView::mouseDoubleClickEvent(QMouseEvent* event)
{
    // The first click may have scrolled another node under the pointer.
    if (event->button() == Qt::LeftButton && clicked_)
        toggleFold(*clicked_);
}

void TreeView::wheelEvent(QWheelEvent* event)
{
    if (verticalScrollBar()->maximum() == 0 || event->modifiers().testFlag(Qt::ShiftModifier)) {
        const int angle = event->angleDelta().x() + event->angleDelta().y();
        horizontalScrollBar()->setValue(scrolled().x() -
                                        angle * 2 * cellSize_.width() / QWheelEvent::DefaultDeltasPerStep);
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

QString TreeView::toolTipOf(NodeId node) const
{
    constexpr int longestComment = 600;
    const NodeNotes notes = notesOf(cursor_.game().tree, node);
    QStringList lines{notes.name, notes.judgements.join(" · "),
                      notes.comment.size() > longestComment ? notes.comment.left(longestComment) + "…" : notes.comment};
    lines.removeAll(QString());
    return lines.empty() ? QString() : "<p>" + lines.join('\n').toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

bool TreeView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        hovered_.reset();
        viewport()->update();
    }
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto node = layout_.nodeIn(cellAt(help->pos()));
    QToolTip::showText(help->globalPos(), node ? toolTipOf(*node) : QString(), viewport(),
                       node ? rectOf(*node) : QRect());
    return true;
}

} // namespace kifolio::ui
