#include "ui/board/board_view.h"
#include "ui/document/game_cursor.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QWheelEvent>

namespace kifolio::ui {

void BoardView::changeZoom(const std::function<void()>& change)
{
    const auto before = zoom_.part();
    change();
    if (zoom_.part() == before)
        return;
    update();
    emit boardGeometryChanged();
}

void BoardView::fitZoom()
{
    zoom_.fit(framing_.part.value_or(BoardRegion::whole(cursor_.shownBoard().size)), size());
}

void BoardView::zoomBy(int steps)
{
    changeZoom([&] { zoom_.zoom(steps, std::nullopt); });
}

void BoardView::showWholeBoard()
{
    changeZoom([this] { zoom_.showAll(); });
}

void BoardView::panBy(QPointF squares)
{
    changeZoom([&] { zoom_.pan(QPointF(squares.x(), -squares.y()) * (flipped_ ? -1 : 1)); });
}

void BoardView::wheelEvent(QWheelEvent* event)
{
    // A touchpad sends a notch in many small parts. Turning round forgets what was gathered.
    const int angle = event->angleDelta().y();
    wheelAngle_ = (wheelAngle_ * angle < 0 ? 0 : wheelAngle_) + angle;
    const int notches = wheelAngle_ / QWheelEvent::DefaultDeltasPerStep;
    wheelAngle_ %= QWheelEvent::DefaultDeltasPerStep;
    if (event->modifiers().testFlag(Qt::ControlModifier) && cursor_.position()) {
        const Square anchor = boardGeometry()->nearestSquare(event->position());
        return changeZoom([&] { zoom_.zoom(notches, anchor); });
    }
    for (int notch = 0; notch < std::abs(notches) && !shown_; ++notch)
        notches > 0 ? cursor_.back() : cursor_.forward();
}

void BoardView::paintScrollMarks(QPainter& painter, const BoardGeometry& places) const
{
    const BoardRegion part = *zoom_.part();
    const BoardRegion& whole = zoom_.whole();
    // The shares of the board that lie before the part and in it.
    const auto shares = [](int low, int high, int first, int last, bool isReversed) {
        const qreal count = last - first + 1;
        return std::pair((isReversed ? last - high : low - first) / count, (high - low + 1) / count);
    };
    const auto [left, across] = shares(part.low.file, part.high.file, whole.low.file, whole.high.file, flipped_);
    const auto [top, down] = shares(part.low.rank, part.high.rank, whole.low.rank, whole.high.rank, !flipped_);
    constexpr qreal breadth = 3;
    const QRectF frame = places.frame();
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accent);
    if (across < 1)
        painter.drawRect(QRectF(frame.left() + left * frame.width(), frame.top(), across * frame.width(), breadth));
    if (down < 1)
        painter.drawRect(
            QRectF(frame.right() - breadth, frame.top() + top * frame.height(), breadth, down * frame.height()));
}

} // namespace kifolio::ui
