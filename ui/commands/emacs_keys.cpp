#include "ui/commands/emacs_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace kifolio::ui {

EmacsKeyFilter::EmacsKeyFilter(QWidget& window) : QObject(&window)
{
    qApp->installEventFilter(this);
}

bool EmacsKeyFilter::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || !watched->isWidgetType() ||
        static_cast<QWidget*>(watched)->window() != parent())
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    const bool isEmacs =
        press->modifiers() == Qt::ControlModifier &&
        QList<int>{Qt::Key_B, Qt::Key_D, Qt::Key_E, Qt::Key_H, Qt::Key_K, Qt::Key_U}.contains(press->key());
    if (isEmacs)
        event->ignore();
    return isEmacs;
}

} // namespace kifolio::ui
