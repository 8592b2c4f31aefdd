#include "ui/board/board_panel.h"
#include "ui/document/game_cursor.h"
#include "ui/document/unsaved_document.h"
#include "ui/play/play_control.h"
#include "ui/shell/record_panel.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/tabs.h"
#include "ui/shell/wiring.h"
#include "ui/shell/workspace.h"
#include "ui/training/joseki_panel.h"
#include "ui/training/trainer.h"

#include <QMenuBar>
#include <QStackedWidget>

namespace kifolio::ui {

Trainer& addTraining(const WindowParts& parts)
{
    auto* trainer = new Trainer(parts.browser, parts.settings);
    parts.pages.addWidget(trainer);
    trainer->guard(parts.record, parts.board.board());
    parts.sidebar.setDue(0);
    QObject::connect(trainer, &Trainer::dueChanged, &parts.sidebar, &Sidebar::setDue);
    QObject::connect(&parts.sidebar, &Sidebar::reviewRequested, trainer, &Trainer::showQueue);
    QObject::connect(trainer, &Trainer::boardRequested, &parts.window, [parts](const Game& game, NodeId node) {
        parts.tabs.openBoard(game);
        parts.browser.cursor().goTo(node);
    });
    QObject::connect(trainer, &Trainer::problemMade, &parts.window, [parts](const Game& game, NodeId node) {
        parts.tabs.showDocument(unsavedDocument(Trainer::tr("Make a Problem"), game));
        parts.browser.cursor().goTo(node);
    });
    QObject::connect(trainer, &Trainer::playRequested, &parts.window,
                     [parts](const Game& game, const PlayTerms& terms) {
                         parts.window.findChild<PlayControl*>()->start(game, terms);
                     });
    QObject::connect(parts.action("train.makeProblem"), &QAction::triggered, parts.action("view.annotate"),
                     &QAction::trigger);
    QObject::connect(trainer, &Trainer::upChanged, &parts.board,
                     [trainer, flip = parts.action("board.flip")] { flip->setEnabled(!trainer->isUp()); });
    QObject::connect(&parts.tabs, &Tabs::frontChanged, trainer, &Trainer::leave);
    for (const char* id : {"view.browse", "view.annotate"})
        QObject::connect(parts.action(id), &QAction::triggered, trainer, &Trainer::leave);
    // Books share the Study menu, and work on panels that are out of sight while training.
    QObject::connect(parts.window.menuBar(), &QMenuBar::triggered, trainer, [trainer](const QAction* action) {
        if (action->objectName().startsWith("book.") || action->objectName().startsWith("repertoire."))
            trainer->leave();
    });

    auto* joseki = new JosekiPanel(parts.browser, parts.board.board());
    parts.workspace.addSpareTab(joseki, Workspace::tr("Joseki"), "joseki");
    QObject::connect(joseki, &JosekiPanel::wanted, joseki, [parts, joseki] { parts.workspace.reveal(joseki); });
    yieldToExplorer(parts, *joseki, &Rules::hasShapes);
    QObject::connect(joseki, &JosekiPanel::boardRequested, &parts.tabs, &Tabs::openBoard);
    return *trainer;
}

} // namespace kifolio::ui
