#pragma once

#include "ui/commands/actions.h"

#include <QAction>
#include <QPushButton>

namespace kifolio::ui {

/// A push button that triggers the action, is enabled with it, and shows its keys.
inline QPushButton* makeActionButton(QAction& action, const QString& text)
{
    auto* button = new QPushButton;
    button->setObjectName(action.objectName() + ".button");
    button->setAccessibleName(text);
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [button, &action, text] {
        button->setText(action.shortcuts().isEmpty() ? text : QString("%1  (%2)").arg(text, keysText(action)));
        button->setEnabled(action.isEnabled());
    };
    follow();
    QObject::connect(&action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, &action, &QAction::trigger);
    return button;
}

} // namespace kifolio::ui
