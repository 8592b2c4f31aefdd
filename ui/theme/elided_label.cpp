#include "ui/theme/elided_label.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace kifolio::ui {

ElidedLabel::ElidedLabel(TextRole role, QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setTextRole(this, role);
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, fontMetrics().height() + contentsMargins().top() + contentsMargins().bottom()};
}

bool ElidedLabel::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || shownText() == text())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), "<p>" + text().toHtmlEscaped() + "</p>", this);
    return true;
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextSingleLine, shownText());
}

QString ElidedLabel::shownText() const
{
    // The size hint is rounded to whole pixels, and may be a fraction short of what elidedText asks for.
    return fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1);
}

} // namespace kifolio::ui
