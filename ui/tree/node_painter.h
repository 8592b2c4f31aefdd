#pragma once

#include "ui/tree/node_notes.h"

#include <QRectF>

class QPainter;

namespace kifolio::ui {

/// One node of the move tree as it is drawn.
struct NodeFace {
    QRectF body;
    std::optional<Side> side; ///< None for a node without a move.
    QString text;
    bool isStone = false; ///< Or else a plate.
    bool isSetUp = false;
    bool isCurrent = false;
    bool isHovered = false;
    bool isOnPath = false;
    NodeNotes notes;
};

void drawNode(QPainter& painter, const NodeFace& face);

/// Stands in for what is folded away.
void drawFoldSign(QPainter& painter, QPointF centre);

} // namespace kifolio::ui
