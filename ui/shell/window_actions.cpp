#include "ui/commands/actions.h"
#include "ui/commands/command_palette.h"
#include "ui/commands/dialogs.h"
#include "ui/commands/emacs_keys.h"
#include "ui/commands/keys_dialog.h"
#include "ui/looks/looks.h"
#include "ui/search/query_help.h"
#include "ui/shell/manual.h"
#include "ui/shell/wiring.h"
#include "ui/theme/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

namespace kifolio::ui {
namespace {

struct WindowText {
    Q_DECLARE_TR_FUNCTIONS(MainWindow)
};

constexpr std::pair<const char*, Appearance> appearances[] = {
    {"system", Appearance::System}, {"light", Appearance::Light}, {"dark", Appearance::Dark}};

Appearance savedAppearance(const QSettings& settings)
{
    for (const auto& [name, appearance] : appearances) {
        if (settings.value("appearance").toString() == name)
            return appearance;
    }
    return Appearance::System;
}

void addAppearances(QMainWindow& window, QSettings& settings)
{
    const QStringList texts{WindowText::tr("As the &System"), WindowText::tr("&Light"), WindowText::tr("&Dark")};
    auto* group = new QActionGroup(&window);
    for (const auto& [name, appearance] : appearances) {
        QAction* choice = makeAction(&window, QString("appearance.") + name, texts[group->actions().size()]);
        choice->setCheckable(true);
        choice->setChecked(appearance == savedAppearance(settings));
        group->addAction(choice);
        QObject::connect(choice, &QAction::triggered, &window, [&settings, chosen = name] {
            settings.setValue("appearance", chosen);
            restoreAppearance(settings);
        });
    }
}

} // namespace

QAction* WindowParts::action(const QString& id) const
{
    return window.findChild<QAction*>(id);
}

void restoreAppearance(const QSettings& settings)
{
    applyAppearance(savedAppearance(settings));
}

void addWindowActions(const WindowParts& parts)
{
    QMainWindow* window = &parts.window;
    const auto add = [window](QAction* made, auto run) { QObject::connect(made, &QAction::triggered, window, run); };
    add(makeAction(window, "window.quit", WindowText::tr("&Quit"), {QKeySequence("Ctrl+Q")}),
        [window] { window->close(); });
    add(makeAction(window, "window.commands", WindowText::tr("Find a &Command…"), {QKeySequence("Ctrl+K")}, "commands"),
        [commands = new CommandPalette(*window->menuBar(), window)] { commands->popUp(); });
    add(makeAction(window, "window.keys", WindowText::tr("&Keys…"), {QKeySequence("F1")}),
        [parts, window] { showDialog<KeysDialog>(*window->menuBar(), parts.settings, window); });
    add(makeAction(window, "window.manual", WindowText::tr("&Manual"), {QKeySequence("Shift+F1")}), [window] {
        auto* manual = new Manual(window);
        manual->setAttribute(Qt::WA_DeleteOnClose);
        manual->show();
    });
    add(makeAction(window, "window.queries", WindowText::tr("&Search Terms…")),
        [window] { showDialog<QueryHelp>(window); });
    add(makeAction(window, "window.about", WindowText::tr("&About Kifolio")), [window] {
        QMessageBox::about(window, WindowText::tr("About Kifolio"),
                           WindowText::tr("Kifolio %1\nBrowse, search and slice collections of games.\n\n"
                                          "Free software under the GNU General Public License, version 3.")
                               .arg(QApplication::applicationVersion()));
    });
    new EmacsKeyFilter(*window);
    addAppearances(*window, parts.settings);
    new Looks(parts.settings, *parts.action("notation.figurines"), *window);
}

} // namespace kifolio::ui
