#pragma once

#include "ui/graph/graph_scale.h"

#include <QGraphicsView>

class QAbstractSeries;
class QChart;

namespace kifolio::ui {

/// What the user has chosen to see.
struct GraphOptions {
    GraphMode mode = GraphMode::Evaluation;
    double zoom = GraphScale::usualZoom;
    bool showsClocks = false;
    bool operator==(const GraphOptions&) const = default;
};

/// A course as a chart. Points are named by their places in it.
class GraphView : public QGraphicsView {
    Q_OBJECT

public:
    explicit GraphView(QWidget* parent = nullptr);

    void setCourse(std::vector<CoursePoint> course, Side upper, const GraphOptions& options);
    [[nodiscard]] const std::vector<CoursePoint>& course() const { return course_; }
    void setCurrent(std::size_t index);
    /// Where the point is drawn; on the middle line if it has no height.
    [[nodiscard]] QPointF placeOf(std::size_t index) const;

signals:
    void chosen(std::size_t index);
    void hovered(std::optional<std::size_t> index);
    void modeSwitchRequested();
    /// In notches of the wheel; up is in.
    void zoomRequested(double steps);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void plot();
    void plotEvaluations();
    void plotChanges();
    void plotClocks();
    void addSeries(QAbstractSeries* series);
    void addArea(const QList<QPointF>& outline, const QColor& fill);
    void addLine(const QList<QPointF>& points, const QColor& colour);
    void drawTicks(QPainter& painter) const;
    void drawFaults(QPainter& painter) const;
    [[nodiscard]] QRectF plotRect() const;
    [[nodiscard]] QPointF placeOf(QPointF value) const;
    [[nodiscard]] std::size_t indexAt(QPointF place) const;
    void setHovered(std::optional<std::size_t> index);

    QChart* chart_;
    std::vector<CoursePoint> course_;
    GraphOptions options_;
    GraphScale scale_;
    std::size_t current_ = 0;
    std::optional<std::size_t> hovered_;
};

} // namespace kifolio::ui
