#include "ui/commands/actions.h"

#include "ui/theme/icons.h"

#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>

#include <algorithm>

namespace kifolio::ui {
namespace {

constexpr const char* defaultKeysProperty = "defaultKeys";
constexpr const char* otherWordsProperty = "otherWords";

QString plainName(const QAction& action)
{
    static const QRegularExpression mnemonic("&(.)");
    static const QRegularExpression ellipsis("(\\.\\.\\.|…)$");
    return action.text().replace(mnemonic, "\\1").remove(ellipsis);
}

void collectCommands(const QWidget& menu, const QStringList& path, bool isEnabled, QList<Command>& commands)
{
    for (QAction* action : menu.actions()) {
        if (const QMenu* submenu = QMenu::menuInAction(action))
            collectCommands(*submenu, path + QStringList{plainName(*action)}, isEnabled && action->isEnabled(),
                            commands);
        else if (!action->isSeparator() && std::ranges::find(commands, action, &Command::action) == commands.end())
            commands.append({action, plainName(*action), path.join(" › "),
                             action->property(otherWordsProperty).toString(), isEnabled && action->isEnabled()});
    }
}

} // namespace

QAction* makeAction(QObject* owner, const QString& id, const QString& text, const QList<QKeySequence>& keys,
                    const QString& iconName)
{
    auto* action = new QAction(icon(iconName), text, owner);
    action->setObjectName(id);
    action->setProperty(defaultKeysProperty, QKeySequence::listToString(keys));
    action->setIconVisibleInMenu(false);
    action->setShortcuts(defaultKeys(*action));
    const auto describe = [action] {
        const QString keyName = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(keyName.isEmpty() ? plainName(*action)
                                             : QString("%1 (%2)").arg(plainName(*action), keyName));
    };
    describe();
    QObject::connect(action, &QAction::changed, action, describe);
    return action;
}

QList<QKeySequence> defaultKeys(const QAction& action)
{
    QList<QKeySequence> keys = QKeySequence::listFromString(action.property(defaultKeysProperty).toString());
    keys.removeAll(QKeySequence());
    return keys;
}

QString keysText(const QAction& action)
{
    QStringList names;
    for (const QKeySequence& key : action.shortcuts())
        names.append(key.toString(QKeySequence::NativeText));
    return names.join(", ");
}

void setOtherWords(QAction& action, const QString& words)
{
    action.setProperty(otherWordsProperty, words);
}

QList<Command> commandsOf(const QMenuBar& menuBar)
{
    QList<Command> commands;
    collectCommands(menuBar, {}, true, commands);
    return commands;
}

} // namespace kifolio::ui
