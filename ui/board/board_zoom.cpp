#include "ui/board/board_zoom.h"

#include <QtMath>

namespace kifolio::ui {
namespace {

QSize spanOf(const BoardRegion& region)
{
    return {region.columns(), region.rows()};
}

} // namespace

void BoardZoom::fit(const BoardRegion& whole, QSizeF room)
{
    if (whole != whole_)
        factor_ = 1;
    whole_ = whole;
    room_ = room.expandedTo({1, 1});
    keepInside();
}

qreal BoardZoom::largestFactor() const
{
    constexpr qreal fewestShown = 8;
    return std::max(std::max(spanOf(whole_).width(), spanOf(whole_).height()) / fewestShown, 1.0);
}

QSize BoardZoom::span() const
{
    const QSize all = spanOf(whole_);
    const qreal side = factor_ * std::min(room_.width() / all.width(), room_.height() / all.height());
    return QSize(qRound(room_.width() / side), qRound(room_.height() / side)).boundedTo(all).expandedTo({1, 1});
}

std::optional<BoardRegion> BoardZoom::part() const
{
    const QSize shown = span();
    if (shown == spanOf(whole_))
        return std::nullopt;
    const Square low{static_cast<std::uint8_t>(qRound(centre_.x() - (shown.width() - 1) / 2.0)),
                     static_cast<std::uint8_t>(qRound(centre_.y() - (shown.height() - 1) / 2.0))};
    return BoardRegion{low,
                       {static_cast<std::uint8_t>(low.file + shown.width() - 1),
                        static_cast<std::uint8_t>(low.rank + shown.height() - 1)}};
}

void BoardZoom::zoom(int steps, std::optional<Square> anchor)
{
    constexpr qreal stepFactor = 1.3;
    const qreal before = factor_;
    factor_ = std::clamp(factor_ * qPow(stepFactor, steps), 1.0, largestFactor());
    const QPointF fixed = anchor ? QPointF(anchor->file, anchor->rank) : centre_;
    centre_ = fixed + (centre_ - fixed) * before / factor_;
    keepInside();
}

void BoardZoom::pan(QPointF squares)
{
    centre_ += squares;
    keepInside();
}

void BoardZoom::reveal(Square square)
{
    if (const auto shown = part(); shown && !shown->contains(square))
        pan(QPointF(square.file, square.rank) - centre_);
}

void BoardZoom::keepInside()
{
    const QSizeF half = (QSizeF(span()) - QSizeF(1, 1)) / 2;
    centre_ = {std::clamp(centre_.x(), whole_.low.file + half.width(), whole_.high.file - half.width()),
               std::clamp(centre_.y(), whole_.low.rank + half.height(), whole_.high.rank - half.height())};
}

} // namespace kifolio::ui
