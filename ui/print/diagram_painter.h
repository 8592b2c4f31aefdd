#pragma once

#include "ui/print/diagram.h"

#include <QSizeF>

class QPainter;

namespace kifolio::ui {

/// With its coordinates and the sign of the side to move, in squares.
[[nodiscard]] QSizeF diagramExtent(const Diagram& diagram);

/// Draws in ink on white paper, with outlines only: no picture, gradient or colour of the theme. Safe on any thread.
void paintDiagram(QPainter& painter, const Diagram& diagram, QPointF topLeft, qreal squareSize);

} // namespace kifolio::ui
