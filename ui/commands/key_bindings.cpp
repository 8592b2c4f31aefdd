#include "ui/commands/key_bindings.h"

#include "ui/commands/actions.h"

#include <QSettings>

namespace kifolio::ui {
namespace {

QString settingOf(const QAction& action)
{
    return "keys/" + action.objectName();
}

} // namespace

void applyKeyBindings(const QMenuBar& menuBar, const QSettings& settings)
{
    QList<QKeySequence> chosen;
    QList<QAction*> untouched;
    for (const Command& command : commandsOf(menuBar)) {
        if (command.action->objectName().isEmpty() || !settings.contains(settingOf(*command.action))) {
            untouched.append(command.action);
            continue;
        }
        QList<QKeySequence> keys = QKeySequence::listFromString(settings.value(settingOf(*command.action)).toString());
        keys.removeAll(QKeySequence());
        command.action->setShortcuts(keys);
        chosen += keys;
    }
    for (QAction* action : untouched) {
        QList<QKeySequence> keys = action->shortcuts();
        keys.removeIf([&](const QKeySequence& key) { return chosen.contains(key); });
        action->setShortcuts(keys);
    }
}

void bindKeys(QAction& action, const QList<QKeySequence>& keys, QSettings& settings)
{
    action.setShortcuts(keys);
    if (keys == defaultKeys(action))
        settings.remove(settingOf(action));
    else
        settings.setValue(settingOf(action), QKeySequence::listToString(keys));
}

} // namespace kifolio::ui
