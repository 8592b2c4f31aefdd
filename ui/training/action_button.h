#pragma once

#include "ui/commands/actions.h"

#include <QAction>
#include <QPushButton>

namespace kifolio::ui {

/// A push button that triggers the action, is enabled with it, and shows its keys. Without a label of
/// its own it follows the action's text.
inline QPushButton* makeActionButton(QAction& action, const QString& label = {})
{
    auto* button = new QPushButton;
    button->setObjectName(action.objectName() + ".button");
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [button, &action, label] {
        const QString text = label.isEmpty() ? action.text().remove('&') : label;
        button->setAccessibleName(text);
        button->setText(action.shortcuts().isEmpty() ? text : QString("%1  (%2)").arg(text, keysText(action)));
        button->setEnabled(action.isEnabled());
    };
    follow();
    QObject::connect(&action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, &action, &QAction::trigger);
    return button;
}

} // namespace kifolio::ui
