#include "ui/match/match_actions.h"

#include "ui/commands/actions.h"
#include "ui/commands/dialogs.h"
#include "ui/match/match_dialog.h"
#include "ui/match/match_window.h"

#include <QGuiApplication>

namespace kifolio::ui {

MatchActions::MatchActions(Browser& browser, QSettings& settings, QWidget& window) : QObject(&window)
{
    const auto start = [this, &window](const MatchSetup& setup) {
        // It has no parent, so that its board's actions are not taken for the main window's.
        auto* match = new MatchWindow(setup);
        connect(this, &QObject::destroyed, match, [match] { delete match; });
        // Its question on closing would keep the program from quitting.
        connect(qGuiApp, &QGuiApplication::lastWindowClosed, match, [match] { delete match; });
        connect(match, &MatchWindow::openRequested, this, [this, &window](const QString& file) {
            emit openRequested(file);
            window.raise();
            window.activateWindow();
        });
        match->show();
    };
    connect(makeAction(this, "match.new", tr("Engine &Match…")), &QAction::triggered, this,
            [=, this, &browser, &settings, &window] {
                connect(showDialog<MatchDialog>(browser, settings, &window), &MatchDialog::agreed, this, start);
            });
}

} // namespace kifolio::ui
