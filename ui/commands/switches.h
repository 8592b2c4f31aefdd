#pragma once

#include "ui/commands/actions.h"

#include <QSettings>

namespace kifolio::ui {

/// Gives a checkable action the state that it had last, and keeps each change.
inline void rememberSwitch(QAction& action, QSettings& settings)
{
    const QString key = "switches/" + action.objectName();
    action.setChecked(settings.value(key, action.isChecked()).toBool());
    QObject::connect(&action, &QAction::toggled, &action,
                     [&settings, key](bool isOn) { settings.setValue(key, isOn); });
}

/// A checkable action that is remembered.
inline QAction* makeSwitch(QObject* owner, const QString& id, const QString& text, bool byDefault, QSettings& settings)
{
    QAction* action = makeAction(owner, id, text);
    action->setCheckable(true);
    action->setChecked(byDefault);
    rememberSwitch(*action, settings);
    return action;
}

} // namespace kifolio::ui
