#include "ui/graph/graph_view.h"

#include "ui/graph/course_text.h"
#include "ui/theme/theme.h"

#include <QAreaSeries>
#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>
#include <QValueAxis>

namespace kifolio::ui {
namespace {

constexpr int tickLabelWidth = 28;

QColor faultColour(Fault fault)
{
    return std::array{theme().otherMove, theme().trickyMove, theme().badMove}.at(static_cast<std::size_t>(fault));
}

QColor sideColour(Side side)
{
    return side == Side::White ? QColor(0xFAFAF8) : QColor(0x202226);
}

/// Both sides' colours must stand out from it, in either theme.
QColor plotColour()
{
    return theme().isDark ? QColor(0x4A5058) : QColor(0xC9CBCD);
}

void addBar(QList<QPointF>& outline, std::size_t index, double height)
{
    constexpr double half = 0.42;
    const auto x = static_cast<double>(index);
    outline << QPointF(x - half, 0) << QPointF(x - half, height) << QPointF(x + half, height) << QPointF(x + half, 0);
}

/// The part of a line that lies on one side of the middle, as an outline that starts and ends there.
QList<QPointF> partOnSide(const QList<QPointF>& line, double sign)
{
    QList<QPointF> outline;
    for (qsizetype index = 0; index < line.size(); ++index) {
        const QPointF to = line[index];
        if (const QPointF from = line.value(index - 1, to); from.y() * to.y() < 0)
            outline << QPointF(std::lerp(from.x(), to.x(), from.y() / (from.y() - to.y())), 0);
        outline << QPointF(to.x(), sign * to.y() > 0 ? to.y() : 0);
    }
    return outline;
}

QList<QPointF> lineOf(std::span<const CoursePoint> course, const GraphScale& scale)
{
    QList<QPointF> line;
    for (std::size_t index = 0; index < course.size(); ++index) {
        if (const auto height = scale.heightAt(course, index, GraphMode::Evaluation))
            line << QPointF(static_cast<double>(index), *height);
    }
    return line;
}

} // namespace

GraphView::GraphView(QWidget* parent) : QGraphicsView(parent), chart_(new QChart)
{
    setObjectName("graph");
    setAccessibleName(tr("Evaluation graph"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setRenderHint(QPainter::Antialiasing);
    setInteractive(false);
    viewport()->setMouseTracking(true);
    viewport()->setCursor(Qt::PointingHandCursor);
    setScene(new QGraphicsScene(this));
    scene()->addItem(chart_);
    chart_->legend()->hide();
    chart_->setBackgroundVisible(false);
    chart_->setMargins({});
    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    for (const Qt::Alignment edge : {Qt::AlignBottom, Qt::AlignLeft}) {
        auto* axis = new QValueAxis;
        axis->hide();
        chart_->addAxis(axis, edge);
    }
}

void GraphView::setCourse(std::vector<CoursePoint> course, Side upper, const GraphOptions& options)
{
    course_ = std::move(course);
    options_ = options;
    scale_ = {GraphScale::measureOf(course_), upper, options.zoom};
    if (hovered_ >= course_.size())
        hovered_.reset();
    plot();
}

void GraphView::setCurrent(std::size_t index)
{
    current_ = index;
    viewport()->update();
}

void GraphView::plot()
{
    chart_->removeAllSeries();
    options_.mode == GraphMode::Evaluation ? plotEvaluations() : plotChanges();
    if (options_.showsClocks)
        plotClocks();
    chart_->axes(Qt::Horizontal).front()->setRange(-0.5, static_cast<double>(course_.size()) - 0.5);
    chart_->axes(Qt::Vertical).front()->setRange(-1, 1);
    viewport()->update();
}

void GraphView::plotEvaluations()
{
    const QList<QPointF> line = lineOf(course_, scale_);
    addArea(partOnSide(line, 1), sideColour(scale_.upper()));
    addArea(partOnSide(line, -1), sideColour(opponent(scale_.upper())));
    if (scale_.measure() == GraphScale::Measure::WinRate && !options_.showsClocks)
        addLine(lineOf(course_, {GraphScale::Measure::Points, scale_.upper(), options_.zoom}), theme().accent);
}

void GraphView::plotChanges()
{
    for (const Side side : {Side::White, Side::Black}) {
        QList<QPointF> bars;
        for (std::size_t index = 0; index < course_.size(); ++index) {
            if (const auto height = scale_.heightAt(course_, index, options_.mode);
                height && course_[index].mover == side)
                addBar(bars, index, *height);
        }
        addArea(bars, sideColour(side));
    }
}

void GraphView::plotClocks()
{
    double longest = 0;
    for (const CoursePoint& point : course_)
        longest = std::max(longest, point.secondsUsed.value_or(0));
    QList<QPointF> bars;
    for (std::size_t index = 0; longest > 0 && index < course_.size(); ++index) {
        // The root keeps quick moves visible beside one long think.
        const CoursePoint& point = course_[index];
        if (point.secondsUsed)
            addBar(bars, index, std::sqrt(*point.secondsUsed / longest) * (point.mover == scale_.upper() ? 1 : -1));
    }
    QColor colour = theme().accent;
    colour.setAlpha(120);
    addArea(bars, colour);
}

void GraphView::addSeries(QAbstractSeries* series)
{
    chart_->addSeries(series);
    for (QAbstractAxis* axis : chart_->axes())
        series->attachAxis(axis);
}

void GraphView::addArea(const QList<QPointF>& outline, const QColor& fill)
{
    if (outline.size() < 2)
        return;
    auto* area = new QAreaSeries;
    auto* upper = new QLineSeries(area);
    auto* lower = new QLineSeries(area);
    upper->replace(outline);
    lower->replace({{outline.front().x(), 0}, {outline.back().x(), 0}});
    area->setUpperSeries(upper);
    area->setLowerSeries(lower);
    area->setPen(Qt::NoPen);
    area->setBrush(fill);
    addSeries(area);
}

void GraphView::addLine(const QList<QPointF>& points, const QColor& colour)
{
    auto* line = new QLineSeries;
    line->replace(points);
    line->setPen(QPen(colour, 1.5));
    addSeries(line);
}

QRectF GraphView::plotRect() const
{
    return QRectF(viewport()->rect()).adjusted(0, 0, -tickLabelWidth, 0);
}

QPointF GraphView::placeOf(QPointF value) const
{
    const QRectF plot = plotRect();
    return {plot.left() + plot.width() * (value.x() + 0.5) / std::max(1.0, static_cast<double>(course_.size())),
            plot.center().y() - value.y() * plot.height() / 2};
}

QPointF GraphView::placeOf(std::size_t index) const
{
    return placeOf(QPointF(static_cast<double>(index), scale_.heightAt(course_, index, options_.mode).value_or(0)));
}

std::size_t GraphView::indexAt(QPointF place) const
{
    const auto count = static_cast<double>(course_.size());
    return static_cast<std::size_t>(qBound(0.0, place.x() / plotRect().width() * count, count - 1));
}

void GraphView::drawBackground(QPainter* painter, const QRectF&)
{

    painter->setPen(Qt::NoPen);
    painter->setBrush(plotColour());
    painter->drawRoundedRect(plotRect(), 3, 3);
}

void GraphView::drawForeground(QPainter* painter, const QRectF&)
{
    drawTicks(*painter);
    for (const auto& [index, colour] : {std::pair{hovered_, theme().secondary}, {current_, theme().accent}}) {
        if (index && *index < course_.size())
            painter->fillRect(QRectF(std::round(placeOf(*index).x()) - 1, 0, 2, plotRect().height()), colour);
    }
    drawFaults(*painter);
}

void GraphView::drawTicks(QPainter& painter) const
{
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    painter.setPen(theme().secondary);
    const QRectF plot = plotRect();
    const auto drawTick = [&](double height, const QString& label, int alpha) {
        const qreal y = std::floor(placeOf(QPointF(0, height)).y());
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), QColor(128, 128, 128, alpha));
        painter.drawText(QRectF(plot.right() + 4, y - 8, tickLabelWidth, 16), Qt::AlignVCenter, label);
    };
    drawTick(0, {}, 220);
    if (std::ranges::none_of(course_, [](const CoursePoint& point) { return point.evaluation.has_value(); }))
        return;
    const double leastApart = 2 * 11 / plot.height();
    double last = -leastApart / 4;
    for (const auto& [height, label] : scale_.ticks(options_.mode)) {
        if (height - last < leastApart || height > 1 - leastApart / 2)
            continue;
        last = height;
        drawTick(height, label, 80);
        drawTick(-height, label, 80);
    }
}

void GraphView::drawFaults(QPainter& painter) const
{
    const qreal room = plotRect().width() / static_cast<double>(std::max<std::size_t>(course_.size(), 1));
    for (std::size_t index = 0; index < course_.size(); ++index) {
        const auto fault = faultOf(course_[index].loss.value_or(0));
        if (!fault)
            continue;
        // Size tells them apart as well as colour.
        const qreal radius = (room < 3 ? 0.8 : 1) * (2.4 + 0.9 * static_cast<int>(*fault));
        const QPointF place = placeOf(index);
        painter.setPen(QPen(Qt::white, 0.8));
        painter.setBrush(faultColour(*fault));
        painter.drawEllipse(QPointF(place.x(), qBound(radius, place.y(), plotRect().height() - radius)), radius,
                            radius);
    }
}

void GraphView::changeEvent(QEvent* event)
{
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::StyleChange && !course_.empty())
        plot();
}

void GraphView::resizeEvent(QResizeEvent*)
{
    setSceneRect(viewport()->rect());
    chart_->setMinimumSize(1, 1);
    chart_->resize(viewport()->size());
    chart_->setPlotArea(plotRect());
}

void GraphView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::RightButton)
        emit modeSwitchRequested();
    else if (event->button() == Qt::LeftButton && !course_.empty())
        emit chosen(indexAt(event->position()));
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void GraphView::mouseMoveEvent(QMouseEvent* event)
{
    if (course_.empty())
        return;
    setHovered(indexAt(event->position()));
    if (event->buttons() & Qt::LeftButton)
        emit chosen(*hovered_);
}

void GraphView::leaveEvent(QEvent*)
{
    setHovered(std::nullopt);
}

void GraphView::wheelEvent(QWheelEvent* event)
{
    emit zoomRequested(event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep));
}

void GraphView::setHovered(std::optional<std::size_t> index)
{
    if (std::exchange(hovered_, index) == index)
        return;
    viewport()->update();
    emit hovered(index);
}

} // namespace kifolio::ui
