#include "ui/board/board_geometry.h"

#include <algorithm>
#include <cmath>

namespace kifolio::ui {

BoardGeometry::BoardGeometry(const BoardSpec& board, QSize room, qreal pixelRatio, bool flipped)
    : size_(board.size), flipped_(flipped), margin_(board.grid == BoardSpec::Grid::Cells ? 0 : 0.6)
{
    const auto snapped = [pixelRatio](qreal length) { return std::floor(length * pixelRatio) / pixelRatio; };
    const qreal fitting =
        std::min(room.width() / (size_.files + 2 * margin_), room.height() / (size_.ranks + 2 * margin_));
    squareSize_ = std::max(snapped(fitting), 1.0);
    origin_ = {snapped((room.width() - size_.files * squareSize_) / 2),
               snapped((room.height() - size_.ranks * squareSize_) / 2)};
}

QRectF BoardGeometry::frame() const
{
    const qreal margin = margin_ * squareSize_;
    return QRectF(origin_, QSizeF(size_.files, size_.ranks) * squareSize_).adjusted(-margin, -margin, margin, margin);
}

QRectF BoardGeometry::rectOf(Square square) const
{
    const int column = flipped_ ? size_.files - 1 - square.file : square.file;
    const int row = flipped_ ? square.rank : size_.ranks - 1 - square.rank;
    return {origin_ + QPointF(column, row) * squareSize_, QSizeF(squareSize_, squareSize_)};
}

std::optional<Square> BoardGeometry::squareAt(QPointF point) const
{
    const QPointF place = (point - origin_) / squareSize_;
    if (place.x() < 0 || place.y() < 0 || place.x() >= size_.files || place.y() >= size_.ranks)
        return std::nullopt;
    return squareIn(static_cast<int>(place.x()), static_cast<int>(place.y()));
}

Square BoardGeometry::squareIn(int column, int row) const
{
    return {static_cast<std::uint8_t>(flipped_ ? size_.files - 1 - column : column),
            static_cast<std::uint8_t>(flipped_ ? row : size_.ranks - 1 - row)};
}

} // namespace kifolio::ui
