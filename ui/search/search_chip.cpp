#include "ui/search/search_chip.h"

#include "ui/collection/display_text.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace kifolio::ui {
namespace {

constexpr int chipPadding = 8;
constexpr int widestChipText = 260;

} // namespace

SearchChip::SearchChip(const QString& label, const QString& toolTip, QWidget* parent)
    : QAbstractButton(parent), label_(label)
{
    setAccessibleName(label);
    setToolTip(plainToolTip(toolTip));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

QSize SearchChip::sizeHint() const
{
    const int side = fontMetrics().height() + 6;
    return {chipPadding + std::min(fontMetrics().horizontalAdvance(label_) + 2, widestChipText) + side, side};
}

QSize SearchChip::minimumSizeHint() const
{
    return {sizeHint().height(), sizeHint().height()};
}

QRect SearchChip::crossRect() const
{
    return {width() - height(), 0, height(), height()};
}

void SearchChip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme().accent) : Qt::NoPen);
    painter.setBrush(theme().selection);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter.setPen(theme().text);
    const QRect room = rect().adjusted(chipPadding, 0, -height(), 0);
    painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(label_, Qt::ElideRight, room.width()));
    ui::icon("close").paint(&painter, crossRect().adjusted(5, 5, -5, -5));
}

void SearchChip::mouseReleaseEvent(QMouseEvent* event)
{
    if (!isDown() || !crossRect().contains(event->pos()))
        return QAbstractButton::mouseReleaseEvent(event);
    setDown(false);
    emit removeRequested();
}

void SearchChip::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        emit removeRequested();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace kifolio::ui
