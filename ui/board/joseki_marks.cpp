#include "ui/board/joseki_marks.h"

#include "ui/theme/theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace kifolio::ui {

QString josekiName(JosekiClass kind)
{
    switch (kind) {
    case JosekiClass::Joseki: return QCoreApplication::translate("JosekiClass", "Joseki");
    case JosekiClass::Variation: return QCoreApplication::translate("JosekiClass", "Joseki variation");
    case JosekiClass::Trick: return QCoreApplication::translate("JosekiClass", "Trick play");
    case JosekiClass::Mistake: return QCoreApplication::translate("JosekiClass", "Mistake");
    case JosekiClass::Outdated: return QCoreApplication::translate("JosekiClass", "Outdated joseki");
    }
    return {};
}

void drawJosekiMark(QPainter& painter, QPointF centre, qreal radius, JosekiClass kind)
{
    painter.save();
    painter.translate(centre);
    painter.scale(radius, radius);
    painter.setPen(QPen(Qt::white, 0.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const auto fill = [&](const QColor& colour, const QList<QPointF>& corners) {
        painter.setBrush(colour);
        painter.drawPolygon(QPolygonF(corners));
    };
    switch (kind) {
    case JosekiClass::Joseki:
        painter.setBrush(theme().goodMove);
        painter.drawEllipse(QPointF(), 1, 1);
        break;
    case JosekiClass::Variation: fill(theme().otherMove, {{0, -1.2}, {1.2, 0}, {0, 1.2}, {-1.2, 0}}); break;
    case JosekiClass::Trick: fill(theme().trickyMove, {{-1.15, -0.8}, {1.15, -0.8}, {0, 1.2}}); break;
    case JosekiClass::Mistake:
        fill(theme().badMove, {{0, -0.55},
                               {0.6, -1.15},
                               {1.15, -0.6},
                               {0.55, 0},
                               {1.15, 0.6},
                               {0.6, 1.15},
                               {0, 0.55},
                               {-0.6, 1.15},
                               {-1.15, 0.6},
                               {-0.55, 0},
                               {-1.15, -0.6},
                               {-0.6, -1.15}});
        break;
    case JosekiClass::Outdated:
        fill(theme().oldMove, {{-0.85, -0.85}, {0.85, -0.85}, {0.85, 0.85}, {-0.85, 0.85}});
        break;
    }
    painter.restore();
}

} // namespace kifolio::ui
