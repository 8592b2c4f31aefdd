#include "ui/training/progress_chart.h"

#include "ui/theme/theme.h"
#include "ui/training/progress_keeper.h"

#include <QDate>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace kifolio::ui {
namespace {

constexpr int daysBack = 28;
constexpr int daysAhead = 14;
constexpr int chartDays = daysBack + 1 + daysAhead;

using DayCounts = db::ProgressFile::DayCounts;

DayCounts countsOn(const ProgressKeeper& progress, int offset)
{
    const auto found = progress.summary().days.find(today() + std::chrono::days(offset));
    return found == progress.summary().days.end() ? DayCounts{} : found->second;
}

QString dayName(int offset)
{
    return offset == 0 ? ProgressChart::tr("Today") : QLocale().toString(QDate::currentDate().addDays(offset), "d MMM");
}

/// Right, missed and due differ in pattern too.
void paintBar(QPainter& painter, const QRectF& bar, int series)
{
    const QColor colour = std::array{theme().accent, theme().error, theme().secondary}.at(series);
    painter.setPen(colour);
    painter.setBrush(QBrush(colour, std::array{Qt::SolidPattern, Qt::BDiagPattern, Qt::NoBrush}.at(series)));
    painter.drawRect(bar);
}

} // namespace

ProgressChart::ProgressChart(const ProgressKeeper& progress, QWidget* parent) : QWidget(parent), progress_(progress)
{
    setObjectName("progressChart");
    setAccessibleName(tr("Answers and due cards by day"));
    setMinimumHeight(140);
    connect(&progress, &ProgressKeeper::summaryChanged, this, qOverload<>(&QWidget::update));
}

QRectF ProgressChart::plot() const
{
    const int line = fontMetrics().height();
    return rect().adjusted(fontMetrics().horizontalAdvance("00000"), 2 * line, -line, -line - 8);
}

void ProgressChart::paintEvent(QPaintEvent* /*event*/)
{
    int most = 1;
    for (int offset = -daysBack; offset <= daysAhead; ++offset) {
        const DayCounts counts = countsOn(progress_, offset);
        most = std::max(most, counts.right + counts.missed + counts.due);
    }
    most = (most + 9) / 10 * 10;

    QPainter painter(this);
    const QRectF area = plot();
    const qreal line = fontMetrics().height();
    const auto heightOf = [&](int count) { return area.bottom() - area.height() * count / most; };
    for (const int count : {0, most / 2, most}) {
        painter.setPen(theme().divider);
        painter.drawLine(QLineF(area.left(), heightOf(count), area.right(), heightOf(count)));
        painter.setPen(theme().secondary);
        painter.drawText(QRectF(0, heightOf(count) - line / 2, area.left() - 8, line), Qt::AlignRight,
                         QString::number(count));
    }
    const qreal slot = area.width() / chartDays;
    for (int offset = -daysBack; offset <= daysAhead; ++offset) {
        const qreal left = area.left() + (offset + daysBack) * slot;
        const DayCounts counts = countsOn(progress_, offset);
        for (int series = 0, below = 0; const int count : {counts.right, counts.missed, counts.due}) {
            if (count > 0)
                paintBar(painter,
                         {QPointF(left + 2, heightOf(below + count)), QPointF(left + slot - 2, heightOf(below))},
                         series);
            below += count;
            ++series;
        }
        painter.setPen(offset == 0 ? theme().text : theme().secondary);
        if (offset % 7 == 0)
            painter.drawText(QRectF(left - 3 * slot, area.bottom() + 6, 7 * slot, line), Qt::AlignCenter,
                             dayName(offset));
    }
    paintLegend(painter);
}

void ProgressChart::paintLegend(QPainter& painter) const
{
    const int line = fontMetrics().height();
    qreal left = plot().left();
    for (int series = 0; const QString& name : {tr("Right"), tr("Missed"), tr("Due")}) {
        paintBar(painter, {left, line / 2.0 - 5, 10, 10}, series++);
        painter.setPen(theme().secondary);
        painter.drawText(QRectF(left + 16, 0, width(), line), Qt::AlignVCenter, name);
        left += fontMetrics().horizontalAdvance(name) + 40;
    }
}

bool ProgressChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto slot = static_cast<int>((help->x() - plot().left()) * chartDays / plot().width());
    const int offset = std::clamp(slot - daysBack, -daysBack, daysAhead);
    const auto [right, missed, due] = countsOn(progress_, offset);
    QToolTip::showText(help->globalPos(),
                       tr("%1: %2 right, %3 missed, %4 due").arg(dayName(offset)).arg(right).arg(missed).arg(due),
                       this);
    return true;
}

} // namespace kifolio::ui
