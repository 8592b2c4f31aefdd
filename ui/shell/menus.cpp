#include "ui/shell/menus.h"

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

} // namespace

void buildMenus(QMainWindow& window, const Submenus& submenus)
{
    QMenuBar* bar = window.menuBar();
    QMenu* file =
        fill(bar->addMenu(MenuText::tr("&File")), window, {"file.open", "file.openFolder", "file.samples", "-"});
    file->addMenu(submenus.boards);
    fill(file, window,
         {"save.newGame", "file.newLibrary", "-", "save.game", "save.as", "save.all", "save.discard", "-", "games.save",
          "explorer.joseki", "-", "print.handout", "print.savePosition", "-", "file.reload"});
    file->addMenu(submenus.encodings);
    fill(file, window, {"-", "tabs.close", "window.quit"});

    fill(bar->addMenu(MenuText::tr("&Edit")), window,
         {"edit.undo", "edit.redo", "-", "line.cut", "line.copy", "line.paste", "-", "edit.copyGame",
          "edit.copyPosition", "print.copyImage", "print.copySvg", "print.copyText", "games.copy", "edit.paste", "-",
          "setup.edit", "setup.clear"});
    fill(bar->addMenu(MenuText::tr("&Game")), window,
         {"board.first", "board.previous", "board.next", "board.last", "board.previousVariation", "board.nextVariation",
          "-", "games.previous", "games.next", "tabs.duplicate", "-", "board.flip", "board.pass", "board.score"});
    fill(bar, window, {"annotate.menu", "play.menu"});
    fill(bar->addMenu(MenuText::tr("E&ngine")), window,
         {"engine.toggle", "engine.play", "engine.addLine", "engine.exclude", "engine.includeAll", "engine.another",
          "engine.options", "-", "match.new", "-", "engine.log", "engine.manage"});
    fill(bar, window, {"server.menu"});
    fill(bar, window, {"train.menu"});
    fill(bar->addMenu(MenuText::tr("Anal&ysis")), window,
         {"analysis.game", "analysis.games", "analysis.stop", "analysis.report", "-", "graph.nextFault",
          "graph.previousFault", "-", "graph.show", "graph.blunders", "graph.clocks", "graph.zoomIn", "graph.zoomOut"});
    fill(bar->addMenu(MenuText::tr("&Search")), window,
         {"games.search", "search.form", "search.save", "search.clear", "-", "board.selectRegion", "search.position",
          "search.pawns", "search.material", "search.pieces", "search.comments", "-", "explorer.follow",
          "explorer.openings"});
    fill(bar, window, {"book.menu"});
    fill(bar->addMenu(MenuText::tr("&Library")), window,
         {"library.addFiles", "library.addFolder", "library.skipDuplicates", "-", "library.delete",
          "library.duplicates", "library.spellings", "-", "listed.tag", "listed.strip", "listed.undo", "listed.redo",
          "-", "library.problems", "library.verify"});

    QMenu* view = fill(bar->addMenu(MenuText::tr("&View")), window,
                       {"view.browse", "view.annotate", "view.train", "-", "view.sidebar", "view.notation",
                        "view.explorer", "view.engine", "view.book", "view.joseki", "view.games", "view.console",
                        "view.palette", "view.movePanels", "-", "view.moveTree"});
    fill(view->addMenu(MenuText::tr("Notation &Options")), window,
         {"notation.figurines", "notation.allTags", "notation.fold", "notation.unfold"});
    fill(view->addMenu(MenuText::tr("T&ree Options")), window,
         {"tree.info", "tree.toggleFold", "tree.fold", "tree.unfold"});
    fill(view->addMenu(MenuText::tr("Boar&d Options")), window,
         {"board.coordinates", "board.moveNumbers", "board.nextMoves"});
    view->addMenu(submenus.columns);
    fill(view->addMenu(MenuText::tr("A&ppearance")), window,
         {"appearance.system", "appearance.light", "appearance.dark"});
    fill(view, window, {"looks.themes", "looks.fonts"});
    fill(view, window, {"-", "tabs.next", "tabs.previous"});

    fill(bar->addMenu(MenuText::tr("&Help")), window,
         {"window.commands", "window.keys", "window.queries", "-", "window.about"});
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
                {"tabs.duplicate", "games.copy", "games.save", "-", "merge.here", "merge.new", "-", "library.delete"});
}

} // namespace kifolio::ui
