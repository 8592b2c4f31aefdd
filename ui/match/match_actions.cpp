#include "ui/match/match_actions.h"

#include "ui/commands/actions.h"
#include "ui/commands/dialogs.h"
#include "ui/match/match_dialog.h"
#include "ui/match/match_window.h"

#include <QGuiApplication>

namespace kifolio::ui {

MatchActions::MatchActions(Browser& browser, QSettings& settings, QWidget& window)
    : QObject(&window), browser_(browser), settings_(settings), window_(window)
{
    connect(makeAction(this, "match.new", tr("Engine &Match…")), &QAction::triggered, this, [this] { ask(); });
}

void MatchActions::ask(const QString& openings)
{
    auto* dialog = showDialog<MatchDialog>(browser_, settings_, &window_);
    connect(dialog, &MatchDialog::agreed, this, &MatchActions::start);
    if (openings.isEmpty())
        dialog->setOpenBook(book_, isBookModified_);
    else
        dialog->useOpenings(openings);
}

void MatchActions::setOpenBook(const QString& file, bool isModified)
{
    book_ = file;
    isBookModified_ = isModified;
}

void MatchActions::start(const MatchSetup& setup)
{
    // It has no parent, so that its board's actions are not taken for the main window's.
    auto* match = new MatchWindow(setup);
    connect(this, &QObject::destroyed, match, [match] { delete match; });
    // Its question on closing would keep the program from quitting.
    connect(qGuiApp, &QGuiApplication::lastWindowClosed, match, [match] { delete match; });
    connect(match, &MatchWindow::openRequested, this, [this](const QString& file) {
        emit openRequested(file);
        window_.raise();
        window_.activateWindow();
    });
    match->show();
}

} // namespace kifolio::ui
