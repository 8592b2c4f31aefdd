#pragma once

#include "ui/board/board_region.h"

#include <QPointF>
#include <QSizeF>

namespace kifolio::ui {

/// Which part of a large board is shown. It is always made of whole squares, so that its coordinates can stand beside
/// it. Points are files and ranks of the shown board.
class BoardZoom {
public:
    /// The squares there are to show, and the room for them.
    void fit(const BoardRegion& whole, QSizeF room);

    [[nodiscard]] const BoardRegion& whole() const { return whole_; }
    /// Nothing while all is shown.
    [[nodiscard]] std::optional<BoardRegion> part() const;
    [[nodiscard]] bool canZoomIn() const { return factor_ < largestFactor(); }

    /// Negative steps zoom out. The anchor, or else the middle, keeps its place.
    void zoom(int steps, std::optional<Square> anchor);
    void showAll() { factor_ = 1; }
    void pan(QPointF squares);
    /// Pans to the square, unless it is in view.
    void reveal(Square square);

private:
    [[nodiscard]] qreal largestFactor() const;
    [[nodiscard]] QSize span() const;
    void keepInside();

    BoardRegion whole_;
    QSizeF room_{1, 1};
    qreal factor_ = 1;
    QPointF centre_;
};

} // namespace kifolio::ui
