#pragma once

#include "ui/theme/board_theme.h"

#include <QBrush>
#include <QRectF>

namespace kifolio::ui {

/// Fills this frame with the surface, in this colour if it is no picture. A picture too small to cover a board is
/// repeated at the size of `tile`. For the GUI thread: the last few are kept.
[[nodiscard]] QBrush surfaceBrush(const BoardSurface& surface, const QColor& colour, const QRectF& frame, qreal tile,
                                  qreal pixelRatio);

} // namespace kifolio::ui
