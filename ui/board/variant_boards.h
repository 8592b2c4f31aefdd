#pragma once

#include "core/variants/definitions.h"
#include "ui/board/board_geometry.h"

class QPainter;

namespace kifolio::ui {

/// Draws a board that is not chequered: ruled cells, or Xiangqi's lines with the river and the palaces.
void drawRuledBoard(QPainter& painter, VariantLook::Style style, BoardSize size, const BoardGeometry& places);

/// Only its lines, with the painter's pen.
void drawRuling(QPainter& painter, VariantLook::Style style, BoardSize size, const BoardGeometry& places);

/// Labels in the margin, at the left and below. Where they would touch, some are left out.
void drawMarginCoordinates(QPainter& painter, VariantLook::Style style, const BoardSpec& board,
                           const BoardGeometry& places);

/// The colour of such a board.
[[nodiscard]] QColor ruledBoardColour(VariantLook::Style style);

} // namespace kifolio::ui
