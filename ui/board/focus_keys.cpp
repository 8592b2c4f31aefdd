#include "ui/board/focus_keys.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>

#include <algorithm>

namespace kifolio::ui {
namespace {

bool needsKey(const QObject* focused, int key)
{
    const bool isTextArea = focused->inherits("QTextEdit") || focused->inherits("QPlainTextEdit");
    if (qobject_cast<const QLineEdit*>(focused) || qobject_cast<const QAbstractSpinBox*>(focused) ||
        qobject_cast<const QComboBox*>(focused) || (isTextArea && !focused->property("readOnly").toBool()))
        return true;
    return qobject_cast<const QAbstractItemView*>(focused) &&
           (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_Home || key == Qt::Key_End);
}

} // namespace

FocusKeys::FocusKeys(QWidget& owner) : QObject(&owner), owner_(owner)
{
    qApp->installEventFilter(this);
}

bool FocusKeys::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    const Qt::KeyboardModifiers modifiers = press->modifiers() & ~Qt::KeypadModifier;
    if (modifiers != Qt::NoModifier || !needsKey(watched, press->key()))
        return false;
    const auto hasKey = [press](const QAction* action) {
        return action->shortcuts().contains(QKeySequence(press->key()));
    };
    if (std::ranges::none_of(owner_.actions(), hasKey))
        return false;
    event->accept();
    return true;
}

} // namespace kifolio::ui
