#include "ui/analysis/analysis_bar.h"
#include "ui/board/board_panel.h"
#include "ui/document/game_cursor.h"
#include "ui/engine/engine_panel.h"
#include "ui/explorer/explorer_view.h"
#include "ui/games/game_table.h"
#include "ui/games/games_panel.h"
#include "ui/graph/graph_panel.h"
#include "ui/shell/aid_cover.h"
#include "ui/shell/graph_place.h"
#include "ui/shell/wiring.h"
#include "ui/shell/workspace.h"

#include <QAction>

namespace kifolio::ui {

EnginePanel& addEngines(const WindowParts& parts)
{
    GameCursor& cursor = parts.browser.cursor();
    auto* engines = new EnginePanel(cursor, parts.board, parts.settings);
    parts.workspace.addTab(engines, Workspace::tr("Engine"), "engine");
    QObject::connect(engines, &EnginePanel::started, engines, [parts, engines] { parts.workspace.reveal(engines); });
    new AidCover(cursor, parts.explorer);
    new AidCover(cursor, *engines);
    QObject::connect(&cursor, &GameCursor::unaidedChanged, engines, [parts] {
        // Each would be a way round: a hidden action has no key and no entry in the palette.
        for (const char* id : {"play.new", "match.new", "book.match", "search.comments"})
            parts.action(id)->setVisible(!parts.browser.cursor().isUnaided());
    });
    return *engines;
}

void addAnalysis(const WindowParts& parts)
{
    auto* place = new GraphPlace(parts.board, parts.record, *parts.action("setup.edit"));
    place->add(new GraphPanel(parts.browser.cursor(), parts.settings, *place));
    place->add(new AnalysisBar(parts.browser, std::bind_front(&GameTable::selectedGames, &parts.games.table()),
                               parts.settings, *place));
}

} // namespace kifolio::ui
