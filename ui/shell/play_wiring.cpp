#include "core/variants/registry.h"
#include "ui/board/board_panel.h"
#include "ui/engine/engine_panel.h"
#include "ui/ics/server_actions.h"
#include "ui/match/match_actions.h"
#include "ui/play/analysis_guide.h"
#include "ui/play/play_control.h"
#include "ui/saving/saving_actions.h"
#include "ui/setup/position_editor.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/places.h"
#include "ui/shell/tabs.h"
#include "ui/shell/wiring.h"
#include "ui/shell/workspace.h"

#include <QAction>

namespace kifolio::ui {

void addPlaying(const WindowParts& parts, const SavingActions& saving, const EnginePanel& engines)
{
    GameCursor& cursor = parts.browser.cursor();
    auto* play = new PlayControl(cursor, parts.board, parts.settings, parts.window);
    QObject::connect(play, &PlayControl::newGameRequested, &parts.tabs, &Tabs::openBoard);
    new AnalysisGuide(engines.analysis(), parts.board.board(), *play, play);
    QObject::connect(play, &PlayControl::otherGamesRequested, parts.action("newBoard.any"), &QAction::trigger);
    QObject::connect(&saving, &SavingActions::aboutToSave, play, &PlayControl::noteClocks);
    QObject::connect(new PositionEditor(cursor, parts.board), &PositionEditor::newGameRequested, &parts.tabs,
                     &Tabs::openBoard);
    QObject::connect(parts.action("setup.edit"), &QAction::toggled, play, &PlayControl::setSuspended);
    QObject::connect(play, &PlayControl::boardWanted, parts.action("setup.edit"), &QAction::trigger);
    QObject::connect(new MatchActions(parts.browser, parts.settings, parts.window), &MatchActions::openRequested,
                     &parts.files, &FileActions::openOne);
}

void addServer(const WindowParts& parts)
{
    auto* server = new ServerActions(parts.browser.cursor(), parts.board, std::bind_front(&Tabs::holds, &parts.tabs),
                                     parts.settings, parts.window);
    parts.workspace.addSpareTab(server->console(), Workspace::tr("Console"), "console");
    QObject::connect(&server->games(), &ServerGames::openRequested, &parts.tabs, &Tabs::showDocument);
    QObject::connect(server, &ServerActions::librarySaved, &parts.window, [parts](const QString& path) {
        parts.places.remember(path, true);
        for (const std::shared_ptr<Collection>& open : parts.tabs.collections()) {
            if (open->path() == path && open->isIdle())
                open->reload();
        }
    });
    QObject::connect(server, &ServerActions::consoleRequested, &parts.window, [parts, server] {
        if (parts.tabs.count() == 0)
            parts.tabs.openBoard(newGame(defaultRules()));
        parts.workspace.giveRoom(server->console());
    });
}

} // namespace kifolio::ui
