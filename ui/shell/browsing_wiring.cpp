#include "ui/board/board_panel.h"
#include "ui/board/board_view.h"
#include "ui/document/game_cursor.h"
#include "ui/explorer/explorer_view.h"
#include "ui/games/game_table.h"
#include "ui/games/games_panel.h"
#include "ui/library/library_actions.h"
#include "ui/print/print_actions.h"
#include "ui/search/search_actions.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/menus.h"
#include "ui/shell/places.h"
#include "ui/shell/record_panel.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/tabs.h"
#include "ui/shell/wiring.h"
#include "ui/shell/workspace.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QTimer>

namespace kifolio::ui {
namespace {

/// The board's region is what the browser searches, and a hit moves it to where its game has the pattern.
void shareRegion(BoardView& board, Browser& browser)
{
    QObject::connect(&board, &BoardView::regionChanged, &browser, [&board, &browser] {
        const std::optional<BoardRegion> drawn = board.region();
        browser.setRegion(drawn ? std::optional(MarkedRegion{Region::between(drawn->low, drawn->high), drawn->anything})
                                : std::nullopt);
    });
    QObject::connect(&browser, &Browser::regionShown, &board, [&board](const std::optional<MarkedRegion>& shown) {
        if (!shown)
            return board.setRegion(std::nullopt);
        const auto [low, size] = shown->region;
        const Square high{static_cast<std::uint8_t>(low.file + size.files - 1),
                          static_cast<std::uint8_t>(low.rank + size.ranks - 1)};
        board.setRegion(BoardRegion{low, high, shown->anything});
    });
}

void connectList(const WindowParts& parts)
{
    GamesPanel* games = &parts.games;
    for (const char* id : {"board.selectRegion", "search.position", "search.form", "search.save"})
        games->addSearchTool(parts.action(id));
    GameTable* table = &games->table();
    table->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(table, &QWidget::customContextMenuRequested, table,
                     [table, menu = makeGameMenu(parts.window)](QPoint point) {
                         menu->popup(table->viewport()->mapToGlobal(point));
                     });
    QObject::connect(games, &GamesPanel::problemsRequested, parts.action("library.problems"), &QAction::trigger);
    QObject::connect(parts.action("view.games"), &QAction::toggled, games, [parts](bool isShown) {
        isShown ? parts.games.placeStatus({})
                : parts.games.placeStatus([&](QWidget* status) { parts.record.addBelowMoves(status); });
    });
    QObject::connect(games, &GamesPanel::searchRequested, &parts.workspace, &Workspace::showGames);
    QObject::connect(games, &GamesPanel::libraryWritten, games,
                     [parts](const QString& path) { parts.places.remember(path, true); });
}

/// Until a collection's first game is read, neither its kind of board nor its layout is known. Painting waits for that,
/// though not for long.
void hideFirstGuess(Browser& browser, Workspace& workspace)
{
    auto* patience = new QTimer(&workspace);
    patience->setSingleShot(true);
    patience->setInterval(600);
    QObject::connect(patience, &QTimer::timeout, &workspace, [&workspace] { workspace.setUpdatesEnabled(true); });
    QObject::connect(&browser, &Browser::collectionChanged, patience, [&, patience] {
        if (browser.collection() && !browser.state().hasBoard) {
            workspace.setUpdatesEnabled(false);
            patience->start();
        }
    });
    const auto release = [&, patience] {
        if (patience->isActive() && !browser.isChoosingBoard()) {
            patience->stop();
            workspace.setUpdatesEnabled(true);
        }
    };
    QObject::connect(&browser, &Browser::statusChanged, patience, release, Qt::QueuedConnection);
}

} // namespace

void addBrowsing(const WindowParts& parts)
{
    BoardPanel* board = &parts.board;
    GameTable* table = &parts.games.table();
    new SearchActions(parts.browser, parts.window);
    new LibraryActions(parts.browser, *table, parts.window);
    new PrintActions(parts.browser, board->board(), std::bind_front(&GameTable::selectedGames, table), parts.settings,
                     parts.window);
    connectList(parts);
    parts.tabs.setBoard(board->board());

    const auto typeOnBoard = [board](QKeyEvent* event) {
        board->setFocus();
        QApplication::sendEvent(board, event);
    };
    QObject::connect(table, &GameTable::typed, board, typeOnBoard);
    QObject::connect(&parts.record, &RecordPanel::typed, board, typeOnBoard);
    shareRegion(board->board(), parts.browser);
    QObject::connect(&parts.explorer, &ExplorerView::moveHovered, board, &BoardPanel::setHintMove);
    QObject::connect(&parts.explorer, &ExplorerView::treeSaved, &parts.files, &FileActions::openOne);
    QObject::connect(&parts.browser, &Browser::openRequested, &parts.files, &FileActions::openOne);
    QObject::connect(&parts.sidebar, &Sidebar::openRequested, &parts.files, &FileActions::openOne);
    QObject::connect(&parts.sidebar, &Sidebar::searchRequested, &parts.browser, &Browser::setQuery);
    QObject::connect(&parts.sidebar, &Sidebar::newLibraryRequested, parts.action("file.newLibrary"), &QAction::trigger);
}

void followTask(const WindowParts& parts)
{
    const QAction* editing = parts.action("setup.edit");
    const QAction* stopPlaying = parts.action("play.leave");
    const auto follow = [parts, editing, stopPlaying] {
        const bool isOneGame = parts.browser.collection() ? parts.browser.isOneGame() : parts.tabs.count() > 0;
        parts.workspace.favourBoard(isOneGame || editing->isChecked() || stopPlaying->isEnabled());
    };
    // Queued, so that a change of tabs is judged once it is whole.
    const auto on = [&](const auto* sender, auto signal) {
        QObject::connect(sender, signal, &parts.workspace, follow, Qt::QueuedConnection);
    };
    on(editing, &QAction::toggled);
    on(stopPlaying, &QAction::enabledChanged);
    on(&parts.tabs, &Tabs::frontChanged);
    on(&parts.browser, &Browser::listingChanged);
    QObject::connect(&parts.files, &FileActions::opened, &parts.workspace, &Workspace::bringListBack);
    hideFirstGuess(parts.browser, parts.workspace);
}

void yieldToExplorer(const WindowParts& parts, QWidget& tab, std::function<bool(const Rules&)> suits)
{
    const auto onGameChanged = [parts, &tab, suits = std::move(suits)] {
        const Rules* rules = parts.browser.cursor().game().info.rules;
        if (rules && !suits(*rules) && !tab.visibleRegion().isEmpty())
            parts.workspace.reveal(&parts.explorer);
    };
    QObject::connect(&parts.browser.cursor(), &GameCursor::gameChanged, &tab, onGameChanged);
}

} // namespace kifolio::ui
