#pragma once

#include "core/rules/rules.h"
#include "core/rules/symmetry.h"
#include "ui/board/board_region.h"

#include <QRectF>

namespace kifolio::ui {

struct BoardFraming {
    bool hasCoordinates = true;
    std::optional<BoardRegion> part; ///< Fills the room in place of the whole board.
    bool hasMargin = false;          ///< For the coordinates, which a board of intersections always has.
    bool operator==(const BoardFraming&) const = default;
};

/// Where a board's squares lie in a widget: as large as fits, centred, and on whole device pixels.
/// On a board of intersections it is the lines through their centres that lie on whole pixels.
class BoardGeometry {
public:
    BoardGeometry(const BoardSpec& board, QSize room, qreal pixelRatio, bool flipped, const BoardFraming& framing = {});

    /// The same picture, addressed by the squares of a game that it shows turned in this way.
    [[nodiscard]] BoardGeometry forGameTurned(Symmetry turned) const;

    [[nodiscard]] qreal squareSize() const { return squareSize_; }
    [[nodiscard]] qreal lineWidth() const { return lineWidth_; }
    [[nodiscard]] qreal margin() const { return margin_; }
    [[nodiscard]] int columns() const { return part_.columns(); }
    [[nodiscard]] int rows() const { return part_.rows(); }
    [[nodiscard]] bool isFlipped() const { return flipped_; }
    /// The squares that are shown.
    [[nodiscard]] QRectF field() const;
    /// The field and, if the board has one, the margin for its labels.
    [[nodiscard]] QRectF frame() const;
    [[nodiscard]] QRectF rectOf(Square square) const;
    [[nodiscard]] std::optional<Square> squareAt(QPointF point) const;
    [[nodiscard]] Square nearestSquare(QPointF point) const;
    /// The square that is drawn in this column from the left and row from the top.
    [[nodiscard]] Square squareIn(int column, int row) const;

private:
    BoardSize size_;
    BoardRegion part_;
    Symmetry turned_;
    bool flipped_;
    qreal lineWidth_;
    qreal margin_ = 0;
    qreal squareSize_;
    QPointF origin_;
};

} // namespace kifolio::ui
