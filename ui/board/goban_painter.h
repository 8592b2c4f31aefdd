#pragma once

#include "ui/board/board_geometry.h"

#include <QBrush>
#include <QFont>

class QPainter;

namespace kifolio::ui {

/// The user's font for coordinates, on a board where the usual one would have this size.
[[nodiscard]] QFont coordinateFont(int usualPixels);

[[nodiscard]] QBrush gobanBrush(const QPainter& painter, const BoardGeometry& places);

/// The wood, the lines and the star points of a board of intersections.
void drawGoban(QPainter& painter, const BoardSpec& board, const BoardGeometry& places);

/// Labels on all four sides. Where they would touch, some are left out.
void drawGobanCoordinates(QPainter& painter, const BoardSpec& board, const BoardGeometry& places);

/// Dims the board outside the region, and marks the points where anything may stand.
void drawRegion(QPainter& painter, const BoardRegion& region, const BoardGeometry& places);

} // namespace kifolio::ui
