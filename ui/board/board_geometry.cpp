#include "ui/board/board_geometry.h"

#include <algorithm>
#include <cmath>

namespace kifolio::ui {
BoardGeometry::BoardGeometry(const BoardSpec& board, QSize room, qreal pixelRatio, bool flipped,
                             const BoardFraming& framing)
    : size_(board.size), part_(framing.part.value_or(BoardRegion::whole(board.size))), flipped_(flipped),
      lineWidth_(std::max(std::floor(pixelRatio), 1.0) / pixelRatio)
{
    const auto snapped = [pixelRatio](qreal length) { return std::floor(length * pixelRatio) / pixelRatio; };
    const bool hasLines = board.grid == BoardSpec::Grid::Intersections;
    if (hasLines) {
        const qreal usual = std::clamp(std::min(room.width(), room.height()) / 25.0, 15.0, 28.0);
        margin_ = snapped(framing.hasCoordinates ? usual : usual / 3);
    } else if (framing.hasMargin) {
        margin_ = framing.hasCoordinates ? 16 : 4;
    }
    const qreal fitting = std::min((room.width() - 2 * margin_) / columns(), (room.height() - 2 * margin_) / rows());
    squareSize_ = std::max(snapped(fitting), 1.0);
    origin_ = {snapped((room.width() - columns() * squareSize_) / 2),
               snapped((room.height() - rows() * squareSize_) / 2)};
    if (hasLines && qRound((squareSize_ - lineWidth_) * pixelRatio) % 2 != 0)
        origin_ -= QPointF(0.5, 0.5) / pixelRatio;
}

BoardGeometry BoardGeometry::forGameTurned(Symmetry turned) const
{
    BoardGeometry geometry = *this;
    geometry.turned_ = turned;
    return geometry;
}

QRectF BoardGeometry::field() const
{
    return {origin_, QSizeF(columns(), rows()) * squareSize_};
}

QRectF BoardGeometry::frame() const
{
    return field().adjusted(-margin_, -margin_, margin_, margin_);
}

QRectF BoardGeometry::rectOf(Square square) const
{
    const Square shown = turned_.map(square, turned_.map(size_));
    const int column = flipped_ ? part_.high.file - shown.file : shown.file - part_.low.file;
    const int row = flipped_ ? shown.rank - part_.low.rank : part_.high.rank - shown.rank;
    return {origin_ + QPointF(column, row) * squareSize_, QSizeF(squareSize_, squareSize_)};
}

std::optional<Square> BoardGeometry::squareAt(QPointF point) const
{
    const QPointF place = (point - origin_) / squareSize_;
    if (place.x() < 0 || place.y() < 0 || place.x() >= columns() || place.y() >= rows())
        return std::nullopt;
    return nearestSquare(point);
}

Square BoardGeometry::nearestSquare(QPointF point) const
{
    const QPointF place = (point - origin_) / squareSize_;
    return squareIn(std::clamp(static_cast<int>(place.x()), 0, columns() - 1),
                    std::clamp(static_cast<int>(place.y()), 0, rows() - 1));
}

Square BoardGeometry::squareIn(int column, int row) const
{
    const Square shown{static_cast<std::uint8_t>(flipped_ ? part_.high.file - column : part_.low.file + column),
                       static_cast<std::uint8_t>(flipped_ ? part_.low.rank + row : part_.high.rank - row)};
    return turned_.inverse().map(shown, size_);
}

} // namespace kifolio::ui
