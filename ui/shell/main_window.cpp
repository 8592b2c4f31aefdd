#include "ui/shell/main_window.h"

#include "ui/board/board_panel.h"
#include "ui/commands/key_bindings.h"
#include "ui/commands/switches.h"
#include "ui/explorer/explorer_view.h"
#include "ui/games/game_table.h"
#include "ui/games/games_panel.h"
#include "ui/saving/settings_check.h"
#include "ui/shell/clipboard_actions.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/menus.h"
#include "ui/shell/record_panel.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/tabs.h"
#include "ui/shell/welcome.h"
#include "ui/shell/wiring.h"
#include "ui/shell/workspace.h"
#include "ui/training/trainer.h"

#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>

namespace kifolio::ui {
namespace {

constexpr int settingsVersion = 1;

} // namespace

MainWindow::MainWindow(QSettings& settings, db::CacheOptions cache) : settings_(settings)
{
    settings.setValue("version", std::max(settingsVersion, settings.value("version").toInt()));
    checkSettings(settings, *this);
    restoreAppearance(settings);
    setAcceptDrops(true);
    tabs_ = new Tabs(browser_, std::move(cache), this);
    files_ = new FileActions(browser_, *tabs_, places_, *this);
    clipboard_ = new ClipboardActions(browser_, *tabs_, this);
    const WindowParts parts = makeViews();
    addFeatures(parts);
    buildMenus(*this, {files_->boardMenu(), files_->encodingMenu(), parts.games.table().columnMenu()});
    buildToolBar(*this, *tabs_);
    applyKeyBindings(*menuBar(), settings);
    for (const char* id :
         {"notation.figurines", "notation.allTags", "notation.engineData", "board.coordinates", "board.moveNumbers",
          "board.nextMoves", "library.skipDuplicates", "view.palette", "server.typesInConsole"})
        rememberSwitch(*parts.action(id), settings);

    if (!restoreGeometry(settings.value("window/geometry").toByteArray())) {
        constexpr QSize roomy(1500, 940);
        resize(roomy.boundedTo(screen()->availableSize()));
        if (size() != roomy)
            setWindowState(Qt::WindowMaximized);
    }
    workspace_->restoreLayout(settings.value("window/layout").toByteArray());
    tabs_->restore(settings);
    showFrontTab();
}

MainWindow::~MainWindow()
{
    // Qt would delete the cursor and the browser first, before the views that use them.
    tabs_->disconnect();
    while (!children().isEmpty())
        delete children().last();
}

void MainWindow::open(const QStringList& paths)
{
    files_->open(paths);
}

WindowParts MainWindow::makeViews()
{
    auto* board = new BoardPanel(cursor_);
    auto* sidebar = new Sidebar(places_);
    auto* explorer = new ExplorerView(browser_, settings_);
    auto* games = new GamesPanel(browser_, settings_);
    auto* record = new RecordPanel(cursor_);
    workspace_ = new Workspace({board, sidebar, record, explorer, games});
    pages_ = new QStackedWidget;
    pages_->setObjectName("pages");
    QList<QAction*> firstSteps;
    for (const char* id : {"file.open", "file.openFolder", "newBoard.same", "file.samples"})
        firstSteps += findChild<QAction*>(id);
    pages_->addWidget(new Welcome(firstSteps));
    pages_->addWidget(workspace_);
    setCentralWidget(pages_);
    return {*this,       settings_, browser_, places_, *tabs_,    *files_, *pages_,
            *workspace_, *board,    *sidebar, *record, *explorer, *games};
}

void MainWindow::addFeatures(const WindowParts& parts)
{
    addAnnotating(parts);
    const SavingActions& saving = addSaving(parts);
    EnginePanel& engines = addEngines(parts);
    addServer(parts);
    trainer_ = &addTraining(parts);
    addPlaying(parts, saving, engines);
    addBooks(parts, engines);
    addAnalysis(parts);
    addBrowsing(parts);
    addWindowActions(parts);
    followTask(parts);
    connect(trainer_, &Trainer::upChanged, this, &MainWindow::showFrontTab);
    connect(tabs_, &Tabs::frontChanged, this, &MainWindow::showFrontTab);
}

void MainWindow::showFrontTab()
{
    // Whoever has been here before finds their libraries and recent files in the sidebar.
    const bool isWelcome = tabs_->count() == 0 && places_.libraries().isEmpty() && places_.recentFiles().isEmpty();
    pages_->setCurrentIndex(trainer_->isUp() ? 2 : isWelcome ? 0 : 1);
    findChild<QToolBar*>()->setVisible(!isWelcome || trainer_->isUp());
    setWindowTitle(browser_.collection() ? browser_.collection()->title() : QString());
    if (!trainer_->isUp())
        workspace_->centralWidget()->setFocus();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    settings_.setValue("window/geometry", saveGeometry());
    settings_.setValue("window/layout", workspace_->savedLayout());
    tabs_->save(settings_);
    event->setAccepted(tabs_->mayCloseWindow());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths += url.toLocalFile();
    }
    if (paths.isEmpty())
        clipboard_->paste(event->mimeData()->text());
    open(paths);
    // A move would make the file manager delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace kifolio::ui
