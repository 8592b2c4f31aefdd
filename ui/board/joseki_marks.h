#pragma once

#include "core/study/xgf.h"

#include <QPointF>
#include <QString>

class QPainter;

namespace kifolio::ui {

[[nodiscard]] QString josekiName(JosekiClass kind);

/// Each class has a colour and a shape of its own.
void drawJosekiMark(QPainter& painter, QPointF centre, qreal radius, JosekiClass kind);

} // namespace kifolio::ui
