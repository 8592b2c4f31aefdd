#pragma once

#include "core/rules/rules.h"

#include <QRectF>

namespace kifolio::ui {

/// Where a board's squares lie in a widget: as large as fits, centred, and on whole device pixels.
class BoardGeometry {
public:
    BoardGeometry(const BoardSpec& board, QSize room, qreal pixelRatio, bool flipped);

    [[nodiscard]] qreal squareSize() const { return squareSize_; }
    [[nodiscard]] bool isFlipped() const { return flipped_; }
    /// The squares and, on a board of intersections, the margin for its labels.
    [[nodiscard]] QRectF frame() const;
    [[nodiscard]] QRectF rectOf(Square square) const;
    [[nodiscard]] std::optional<Square> squareAt(QPointF point) const;
    /// The square that is drawn in this column from the left and row from the top.
    [[nodiscard]] Square squareIn(int column, int row) const;

private:
    BoardSize size_;
    bool flipped_;
    qreal margin_; ///< In squares.
    qreal squareSize_;
    QPointF origin_;
};

} // namespace kifolio::ui
