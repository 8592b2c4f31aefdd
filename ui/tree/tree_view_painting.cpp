#include "ui/document/game_cursor.h"
#include "ui/theme/theme.h"
#include "ui/tree/node_painter.h"
#include "ui/tree/tree_view.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <utility>

namespace kifolio::ui {

bool TreeView::isOnPath(NodeId node, int column) const
{
    return std::cmp_less(column, path_.size()) && path_[column] == node;
}

NodeFace TreeView::faceOf(NodeId node, Cell cell) const
{
    const Step& step = cursor_.game().tree.step(node);
    constexpr int gap = 10;
    QRectF body(0, 0, (step.move ? cellSize_.width() : cellSize_.height()) - gap, cellSize_.height() - gap);
    body.moveCenter(centreOf(cell));
    const bool passes = step.move && step.move->legs.empty();
    return {.body = body,
            .side = step.move ? std::optional(step.move->side) : std::nullopt,
            .text = !hasStones_ ? labels_[indexOf(node)]
                    : passes    ? "–"
                                : QString::number(numbers_[indexOf(node)]),
            .isStone = hasStones_,
            .isSetUp = !step.placements.empty(),
            .isCurrent = node == cursor_.node(),
            .isHovered = node == hovered_,
            .isOnPath = isOnPath(node, cell.column),
            .notes = notesOf(cursor_.game().tree, node)};
}

void TreeView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().surface);
    painter.setRenderHint(QPainter::Antialiasing);
    const Cell first = cellAt(QPoint(-cellSize_.width(), -cellSize_.height()));
    const Cell last = cellAt(viewport()->rect().bottomRight() + QPoint(cellSize_.width(), cellSize_.height()));
    paintEdges(painter, first, last);
    for (int column = first.column; column <= last.column; ++column) {
        for (const NodeId node : layout_.nodesFrom({column, first.row})) {
            const Cell cell = *layout_.cellOf(node);
            if (cell.row > last.row)
                break;
            drawNode(painter, faceOf(node, cell));
            if (folded_.contains(node))
                drawFoldSign(painter, centreOf(cell) + QPointF(cellSize_.width() / 2.0 + 6, 0));
        }
    }
}

void TreeView::paintEdges(QPainter& painter, Cell first, Cell last) const
{
    painter.setBrush(Qt::NoBrush);
    for (int column = std::max(first.column, 1); column <= last.column; ++column) {
        // Edges never cross, so of those that end below the view only the first can show.
        for (const NodeId node : layout_.nodesFrom({column, first.row})) {
            const bool isRight = indexOf(node) < leadsToRight_.size() && leadsToRight_[indexOf(node)];
            painter.setPen(isRight ? QPen(theme().goodMove, 7, Qt::SolidLine, Qt::RoundCap)
                                   : QPen(theme().outline, 1.5));
            paintEdge(painter, node);
            if (layout_.cellOf(node)->row > last.row)
                break;
        }
        painter.setPen(QPen(theme().accent, 2.5));
        if (std::cmp_less(column, path_.size()) && layout_.cellOf(path_[column]))
            paintEdge(painter, path_[column]);
    }
}

void TreeView::paintEdge(QPainter& painter, NodeId node) const
{
    // Far ends are brought near, so that the time to draw does not grow with the edge.
    const qreal reach = 2 * cellSize_.height();
    const auto nearCentre = [&](NodeId end) {
        const QPointF centre = centreOf(*layout_.cellOf(end));
        return QPointF(centre.x(), std::clamp(centre.y(), -reach, viewport()->height() + reach));
    };
    const QPointF from = nearCentre(*cursor_.game().tree.parent(node));
    const QPointF to = nearCentre(node);
    QPainterPath edge(from);
    if (to.y() > from.y()) {
        edge.lineTo(from.x(), to.y() - cellSize_.height());
        edge.quadTo(from.x() + cellSize_.width() / 8.0, to.y() - cellSize_.height() / 4.0, to.x(), to.y());
    } else {
        edge.lineTo(to);
    }
    painter.drawPath(edge);
}

} // namespace kifolio::ui
