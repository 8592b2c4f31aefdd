#include "ui/shell/menus.h"

#include "ui/commands/actions.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QTabBar>
#include <QToolBar>

#include <cassert>

namespace kifolio::ui {
namespace {

struct MenuText {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

/// Adds actions and menus by their ids. A "-" is a separator.
template <typename Bar>
Bar* fill(Bar* bar, const QMainWindow& window, std::initializer_list<const char*> ids)
{
    for (const QString id : ids) {
        if (id == "-") {
            bar->addSeparator();
            continue;
        }
        auto* action = window.findChild<QAction*>(id);
        const auto* menu = action ? nullptr : window.findChild<QMenu*>(id);
        assert(action || menu);
        bar->addAction(action ? action : menu->menuAction());
    }
    return bar;
}

/// Takes over all that a feature has put in its own menu.
QMenu* adopt(QMenu* menu, const QMainWindow& window, const char* id)
{
    const auto* action = window.findChild<QAction*>(id);
    menu->addActions((action ? QMenu::menuInAction(action) : window.findChild<QMenu*>(id))->actions());
    return menu;
}

void fillFileMenu(QMenu* file, const QMainWindow& window, const Submenus& submenus)
{
    fill(file, window, {"file.open", "file.openFolder", "file.samples", "-"});
    file->addMenu(submenus.boards);
    fill(file, window, {"save.newGame"});
    fill(file->addMenu(MenuText::tr("&Library")), window,
         {"file.newLibrary", "library.addFiles", "library.addFolder", "library.skipDuplicates", "-", "library.delete",
          "library.duplicates", "library.spellings", "-", "listed.tag", "listed.strip", "listed.undo", "listed.redo",
          "-", "library.problems", "library.compact", "library.verify"});
    fill(file, window,
         {"-", "save.game", "save.as", "save.all", "save.discard", "-", "games.save", "book.build", "explorer.joseki",
          "-", "print.handout", "print.savePosition", "-", "file.reload"});
    file->addMenu(submenus.encodings);
    fill(file, window, {"file.readAs", "-", "tabs.close", "window.quit"});
}

void fillEditMenu(QMenu* edit, const QMainWindow& window)
{
    fill(edit, window, {"edit.undo", "edit.redo", "-", "line.cut"});
    fill(edit->addMenu(MenuText::tr("Cop&y")), window,
         {"edit.copyGame", "line.copy", "games.copy", "-", "edit.copyPosition", "print.copyImage", "print.copySvg",
          "print.copyText"});
    fill(edit, window, {"edit.paste", "line.paste", "-"});
    fill(adopt(edit, window, "annotate.menu"), window, {"-", "setup.edit", "setup.clear", "board.legalityOff"});
}

void fillViewMenu(QMenu* view, const QMainWindow& window, const Submenus& submenus)
{
    fill(view, window, {"view.browse", "view.annotate", "view.train"});
    fill(view->addMenu(MenuText::tr("Pa&nels")), window,
         {"view.sidebar", "view.notation", "view.explorer", "view.engine", "view.book", "view.joseki", "view.games",
          "view.console", "view.palette", "-", "view.movePanels"});
    view->addSeparator();
    fill(view->addMenu(MenuText::tr("&Go To")), window,
         {"board.first", "board.previous", "board.next", "board.last", "board.previousVariation", "board.nextVariation",
          "-", "games.previous", "games.next", "-", "tabs.previous", "tabs.next"});
    fill(view, window, {"board.flip", "view.moveTree", "tabs.duplicate", "-"});
    fill(view->addMenu(MenuText::tr("&Zoom")), window,
         {"board.zoomIn", "board.zoomOut", "board.zoomAll", "-", "board.panLeft", "board.panRight", "board.panUp",
          "board.panDown"});
    fill(view->addMenu(MenuText::tr("Boar&d Options")), window,
         {"board.coordinates", "board.moveNumbers", "board.nextMoves"});
    fill(view->addMenu(MenuText::tr("Notation &Options")), window,
         {"notation.figurines", "notation.allTags", "notation.engineData", "notation.fold", "notation.unfold"});
    fill(view->addMenu(MenuText::tr("Tr&ee Options")), window,
         {"tree.info", "tree.toggleFold", "tree.fold", "tree.unfold"});
    view->addMenu(submenus.columns);
    view->addSeparator();
    fill(view->addMenu(MenuText::tr("A&ppearance")), window,
         {"appearance.system", "appearance.light", "appearance.dark"});
    fill(view, window, {"looks.themes", "looks.fonts"});
}

void fillEngineMenu(QMenu* engine, const QMainWindow& window)
{
    fill(engine, window,
         {"engine.toggle", "engine.play", "engine.addLine", "engine.exclude", "engine.includeAll", "engine.another",
          "engine.options", "-", "analysis.game", "analysis.games", "analysis.stop", "analysis.report",
          "graph.nextFault", "graph.previousFault"});
    fill(engine->addMenu(MenuText::tr("&Graph")), window,
         {"graph.show", "graph.blunders", "graph.clocks", "graph.zoomIn", "graph.zoomOut"});
    fill(engine, window, {"-", "match.new", "-", "engine.log", "engine.manage"});
}

/// What people who know other programs would look for.
void addOtherWords(const QMainWindow& window)
{
    const std::pair<const char*, QString> others[] = {
        {"games.save", MenuText::tr("export slice append extract split pgn sgf")},
        {"games.search", MenuText::tr("filter find")},
        {"search.form", MenuText::tr("filter header advanced")},
        {"file.newLibrary", MenuText::tr("create database")},
        {"library.addFiles", MenuText::tr("import database")},
        {"library.duplicates", MenuText::tr("twins doubles remove")},
        {"newBoard.same", MenuText::tr("new game enter type")},
        {"newBoard.any",
         MenuText::tr("new game shogi chu xiangqi makruk crazyhouse checkers draughts shuffle chess960 legality")},
        {"edit.tags", MenuText::tr("headers players names result")},
        {"edit.copyPosition", MenuText::tr("fen")},
        {"edit.copyGame", MenuText::tr("pgn sgf")},
        {"edit.paste", MenuText::tr("fen pgn sgf import")},
        {"setup.edit", MenuText::tr("set up setup board fen")},
        {"analysis.game", MenuText::tr("analyse annotate review")},
        {"engine.toggle", MenuText::tr("analyse analyze analysis start stop")},
        {"engine.manage", MenuText::tr("add install settings options tablebases syzygy")},
        {"match.new", MenuText::tr("tournament two machines")},
        {"play.new", MenuText::tr("new computer against")},
        {"book.build", MenuText::tr("build make create polyglot")},
        {"repertoire.manage", MenuText::tr("book")},
        {"print.savePosition", MenuText::tr("export image diagram png svg")},
        {"view.explorer", MenuText::tr("opening tree statistics")},
        {"board.flip", MenuText::tr("rotate turn")},
        {"looks.fonts", MenuText::tr("preferences settings size")},
        {"window.keys", MenuText::tr("keyboard shortcuts preferences settings")}};
    for (const auto& [id, words] : others)
        setOtherWords(*window.findChild<QAction*>(id), words);
}

} // namespace

void buildMenus(QMainWindow& window, const Submenus& submenus)
{
    addOtherWords(window);
    QMenuBar* bar = window.menuBar();
    fillFileMenu(bar->addMenu(MenuText::tr("&File")), window, submenus);
    fillEditMenu(bar->addMenu(MenuText::tr("&Edit")), window);
    fillViewMenu(bar->addMenu(MenuText::tr("&View")), window, submenus);
    fill(bar->addMenu(MenuText::tr("&Search")), window,
         {"games.search", "search.form", "search.unique", "search.save", "search.clear", "-", "board.selectRegion",
          "search.position", "search.pawns", "search.material", "search.pieces", "search.comments", "-",
          "explorer.follow", "explorer.openings"});
    fillEngineMenu(bar->addMenu(MenuText::tr("E&ngine")), window);
    fill(adopt(bar->addMenu(MenuText::tr("&Play")), window, "play.menu"), window,
         {"-", "board.pass", "board.score", "-", "server.menu"});
    QMenu* study =
        fill(bar->addMenu(MenuText::tr("S&tudy")), window,
             {"book.menu", "joseki.menu", "repertoire.manage", "repertoire.prepare", "repertoire.departures", "-"});
    adopt(study, window, "train.menu");
    fill(bar->addMenu(MenuText::tr("&Help")), window,
         {"window.manual", "window.commands", "window.keys", "window.queries", "-", "window.about"});
}

void buildToolBar(QMainWindow& window, QTabBar& tabs)
{
    QToolBar* bar = window.addToolBar(MenuText::tr("Tool Bar"));
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->setContextMenuPolicy(Qt::PreventContextMenu);
    fill(bar, window, {"view.sidebar", "file.open", "-"});
    tabs.setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(&tabs);
    fill(bar, window,
         {"board.first", "board.previous", "board.next", "board.last", "board.flip", "-", "view.browse",
          "view.annotate", "view.train", "-", "window.commands"});
}

QMenu* makeGameMenu(QMainWindow& window)
{
    return fill(new QMenu(&window), window,
                {"tabs.duplicate", "games.copy", "games.save", "book.build", "-", "merge.here", "merge.new", "-",
                 "library.delete"});
}

} // namespace kifolio::ui
