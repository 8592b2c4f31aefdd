#pragma once

#include "core/rules/move.h"

#include <QPointF>

class QPainter;

namespace kifolio::ui {

/// A slate or shell stone, lit from the upper left. Its centre goes to the nearest half of a device pixel.
void drawStone(QPainter& painter, QPointF centre, qreal diameter, Side side);

/// Draw all shadows before any stone, or they fall on the neighbours.
void drawStoneShadow(QPainter& painter, QPointF centre, qreal diameter);

} // namespace kifolio::ui
