#pragma once

#include <QBrush>
#include <QRectF>

namespace kifolio::ui {

/// Straight-grained wood in the theme's colour that fills this frame. For the GUI thread: the last one is kept.
[[nodiscard]] QBrush woodBrush(const QRectF& frame, qreal pixelRatio);

} // namespace kifolio::ui
