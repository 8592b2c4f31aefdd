#pragma once

#include <QAction>
#include <QKeySequence>

class QMenuBar;

namespace kifolio::ui {

/// An action whose keys the user may rebind. The id, such as "board.flip", names it in the settings.
QAction* makeAction(QObject* owner, const QString& id, const QString& text, const QList<QKeySequence>& keys = {},
                    const QString& iconName = {});

/// The keys that makeAction was given.
[[nodiscard]] QList<QKeySequence> defaultKeys(const QAction& action);

/// The action's keys as the user reads them.
[[nodiscard]] QString keysText(const QAction& action);

/// Other words that the palette finds the action by.
void setOtherWords(QAction& action, const QString& words);

/// An action and where the menus have it.
struct Command {
    QAction* action = nullptr;
    QString name; ///< Without mnemonic or ellipsis.
    QString menu; ///< Such as "View › Appearance".
    QString otherWords;
    bool isEnabled = true; ///< It is, and so are the menus that lead to it.
};

/// Each action of the menus once, in their order.
[[nodiscard]] QList<Command> commandsOf(const QMenuBar& menuBar);

} // namespace kifolio::ui
