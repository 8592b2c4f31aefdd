#include "ui/shell/main_window.h"

#include "core/variants/registry.h"
#include "ui/analysis/analysis_bar.h"
#include "ui/board/board_panel.h"
#include "ui/board/board_view.h"
#include "ui/commands/command_palette.h"
#include "ui/commands/dialogs.h"
#include "ui/commands/key_bindings.h"
#include "ui/commands/keys_dialog.h"
#include "ui/edit/annotation_panel.h"
#include "ui/engine/engine_panel.h"
#include "ui/explorer/explorer_view.h"
#include "ui/games/game_table.h"
#include "ui/games/games_panel.h"
#include "ui/graph/graph_panel.h"
#include "ui/ics/server_actions.h"
#include "ui/library/library_actions.h"
#include "ui/looks/looks.h"
#include "ui/match/match_actions.h"
#include "ui/play/play_control.h"
#include "ui/print/print_actions.h"
#include "ui/saving/saving_actions.h"
#include "ui/search/query_help.h"
#include "ui/search/search_actions.h"
#include "ui/setup/position_editor.h"
#include "ui/shell/aid_cover.h"
#include "ui/shell/book_wiring.h"
#include "ui/shell/clipboard_actions.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/menus.h"
#include "ui/shell/record_panel.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/tabs.h"
#include "ui/shell/welcome.h"
#include "ui/shell/workspace.h"
#include "ui/theme/theme.h"
#include "ui/training/joseki_panel.h"
#include "ui/training/trainer.h"

#include <QActionGroup>
#include <QApplication>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>

namespace kifolio::ui {
namespace {

constexpr int settingsVersion = 1;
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

} // namespace

MainWindow::MainWindow(QSettings& settings, db::CacheOptions cache) : settings_(settings)
{
    settings.setValue("version", std::max(settingsVersion, settings.value("version").toInt()));
    applyAppearance(savedAppearance(settings));
    setAcceptDrops(true);
    tabs_ = new Tabs(browser_, std::move(cache), this);
    files_ = new FileActions(browser_, *tabs_, places_, *this);
    clipboard_ = new ClipboardActions(browser_, *tabs_, this);
    makeViews();
    makeWindowActions();
    makeAppearanceActions();
    buildMenus(*this, {files_->boardMenu(), files_->encodingMenu(), games_->table().columnMenu()});
    buildToolBar(*this, *tabs_);
    applyKeyBindings(*menuBar(), settings);
    for (const char* id : {"notation.figurines", "notation.allTags", "board.coordinates", "board.moveNumbers",
                           "board.nextMoves", "library.skipDuplicates", "view.palette", "server.typesInConsole"})
        rememberSwitch(id);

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

void MainWindow::makeViews()
{
    auto* board = new BoardPanel(cursor_);
    auto* sidebar = new Sidebar(places_);
    auto* explorer = new ExplorerView(browser_, settings_);
    games_ = new GamesPanel(browser_, settings_);
    auto* record = new RecordPanel(cursor_);
    workspace_ = new Workspace({board, sidebar, record, explorer, games_});
    auto* pages = new QStackedWidget;
    pages->setObjectName("pages");
    pages->addWidget(new Welcome(
        {action("file.open"), action("file.openFolder"), action("file.newLibrary"), action("file.samples")}));
    pages->addWidget(workspace_);
    setCentralWidget(pages);

    addAnnotating(*board, *record);
    auto* saving = new SavingActions(browser_, *tabs_, QFileInfo(settings_.fileName()).path() + "/unsaved", *this);
    tabs_->setSaver(saving->saver());
    record->addFooter(saving->makeSaveBar());
    auto* engines = new EnginePanel(cursor_, *board, settings_);
    workspace_->addTab(engines, tr("Engine"), "engine");
    connect(engines, &EnginePanel::started, this, [this, engines] { workspace_->reveal(engines); });
    new AidCover(cursor_, *explorer);
    new AidCover(cursor_, *engines);
    connect(&cursor_, &GameCursor::unaidedChanged, this, [this] {
        // Each would be a way round: a hidden action has no key and no entry in the palette.
        for (const char* id : {"play.new", "match.new", "search.comments"})
            action(id)->setVisible(!cursor_.isUnaided());
    });
    addServer(*board);
    addTraining(*board, *sidebar);
    auto* play = new PlayControl(cursor_, *board, settings_, *this);
    const auto openBoard = [this](const Game& game) { tabs_->openBoard(game); };
    connect(play, &PlayControl::newGameRequested, this, openBoard);
    connect(saving, &SavingActions::aboutToSave, play, &PlayControl::noteClocks);
    connect(new PositionEditor(cursor_, *board), &PositionEditor::newGameRequested, this, openBoard);
    connect(action("setup.edit"), &QAction::triggered, action("play.pause"), &QAction::trigger);
    new Looks(settings_, *action("notation.figurines"), *this);
    connect(new MatchActions(browser_, settings_, *this), &MatchActions::openRequested, this,
            [this](const QString& path) { open({path}); });
    addBooks({browser_, *board, *explorer, *engines, *sidebar, places_, *files_, *tabs_, *workspace_}, settings_,
             *this);
    new SearchActions(browser_, *this);
    new LibraryActions(browser_, games_->table(), *this);
    const auto selected = [this] { return games_->table().selectedGames(); };
    new PrintActions(browser_, board->board(), selected, settings_, *this);
    board->addBar(new GraphPanel(cursor_, settings_, *board));
    board->addBar(new AnalysisBar(browser_, selected, settings_, *board));

    for (const char* id : {"board.selectRegion", "search.position", "search.form", "search.save"})
        games_->addSearchTool(action(id));
    GameTable* table = &games_->table();
    table->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(table, &QWidget::customContextMenuRequested, this,
            [table, menu = makeGameMenu(*this)](QPoint point) { menu->popup(table->viewport()->mapToGlobal(point)); });

    const auto typeOnBoard = [board](QKeyEvent* event) {
        board->setFocus();
        QApplication::sendEvent(board, event);
    };
    connect(table, &GameTable::typed, board, typeOnBoard);
    connect(record, &RecordPanel::typed, board, typeOnBoard);
    shareRegion(board->board(), browser_);
    connect(explorer, &ExplorerView::moveHovered, board, &BoardPanel::setHintMove);
    connect(explorer, &ExplorerView::lettersChanged, board, [this, board](const auto& letters) {
        if (!cursor_.isUnaided())
            board->board().setLetters(letters);
    });
    connect(explorer, &ExplorerView::treeSaved, this, [this](const QString& path) { open({path}); });
    connect(sidebar, &Sidebar::openRequested, this, [this](const QString& path) { open({path}); });
    connect(sidebar, &Sidebar::searchRequested, &browser_, &Browser::setQuery);
    connect(sidebar, &Sidebar::newLibraryRequested, action("file.newLibrary"), &QAction::trigger);
    connect(games_, &GamesPanel::problemsRequested, action("library.problems"), &QAction::trigger);
    connect(games_, &GamesPanel::searchRequested, workspace_, &Workspace::showGames);
    connect(games_, &GamesPanel::libraryWritten, this, [this](const QString& path) { places_.remember(path, true); });
    connect(tabs_, &Tabs::frontChanged, this, &MainWindow::showFrontTab);
}

void MainWindow::addAnnotating(BoardPanel& board, RecordPanel& record)
{
    auto* panel = new AnnotationPanel(browser_, board.board(), [this] { return games_->table().selectedGames(); });
    record.addFooter(panel);
    record.offer(panel->moveActions());
    panel->takeKeysFrom(board);
    connect(panel, &AnnotationPanel::treeMade, tabs_, [this](const Game& game) { tabs_->openBoard(game); });
    connect(panel, &AnnotationPanel::commentRequested, &record, [this, &record](Comment::Place place) {
        if (!action("view.notation")->isChecked())
            action("view.notation")->trigger();
        record.editComment(place);
    });
    connect(action("view.annotate"), &QAction::triggered, this, [this] { action("view.palette")->setChecked(true); });
    connect(action("view.browse"), &QAction::triggered, this, [this] { action("view.palette")->setChecked(false); });
}

void MainWindow::addServer(BoardPanel& board)
{
    auto* server = new ServerActions(cursor_, board, std::bind_front(&Tabs::holds, tabs_), settings_, *this);
    workspace_->addSpareTab(server->console(), tr("Console"), "console");
    connect(&server->games(), &ServerGames::openRequested, tabs_, &Tabs::showDocument);
    connect(server, &ServerActions::librarySaved, this, [this](const QString& path) {
        places_.remember(path, true);
        for (const std::shared_ptr<Collection>& open : tabs_->collections()) {
            if (open->path() == path && open->isIdle())
                open->reload();
        }
    });
    connect(server, &ServerActions::consoleRequested, this, [this, server] {
        if (tabs_->count() == 0)
            tabs_->openBoard(newGame(defaultRules()));
        workspace_->giveRoom(server->console());
    });
}

void MainWindow::addTraining(BoardPanel& board, Sidebar& sidebar)
{
    trainer_ = new Trainer(browser_, settings_);
    findChild<QStackedWidget*>("pages")->addWidget(trainer_);
    connect(trainer_, &Trainer::upChanged, this, &MainWindow::showFrontTab);
    connect(trainer_, &Trainer::dueChanged, &sidebar, &Sidebar::setDue);
    connect(&sidebar, &Sidebar::reviewRequested, trainer_, &Trainer::showQueue);
    connect(trainer_, &Trainer::boardRequested, this, [this](const Game& game, NodeId node) {
        tabs_->openBoard(game);
        cursor_.goTo(node);
    });
    connect(trainer_, &Trainer::engineRequested, this, [this] {
        if (QAction* resume = action("play.resume"))
            resume->trigger();
    });
    connect(action("train.makeProblem"), &QAction::triggered, action("view.annotate"), &QAction::trigger);
    connect(tabs_, &Tabs::frontChanged, trainer_, &Trainer::leave);
    for (const char* id : {"view.browse", "view.annotate"})
        connect(action(id), &QAction::triggered, trainer_, &Trainer::leave);

    auto* joseki = new JosekiPanel(browser_, board.board());
    workspace_->addSpareTab(joseki, tr("Joseki"), "joseki");
    connect(joseki, &JosekiPanel::wanted, this, [this, joseki] { workspace_->reveal(joseki); });
    connect(joseki, &JosekiPanel::boardRequested, this, [this](const Game& game) { tabs_->openBoard(game); });
    findChild<QMenu*>("train.menu")->addMenu(joseki->findChild<QMenu*>("joseki.menu"));
}

void MainWindow::showFrontTab()
{
    // Whoever has been here before finds their libraries and recent files in the sidebar.
    const bool isWelcome = tabs_->count() == 0 && places_.libraries().isEmpty() && places_.recentFiles().isEmpty();
    findChild<QStackedWidget*>("pages")->setCurrentIndex(trainer_->isUp() ? 2 : isWelcome ? 0 : 1);
    findChild<QToolBar*>()->setVisible(!isWelcome || trainer_->isUp());
    setWindowTitle(browser_.collection() ? browser_.collection()->title() : QString());
    if (!trainer_->isUp())
        workspace_->centralWidget()->setFocus();
}

void MainWindow::makeWindowActions()
{
    const auto add = [this](QAction* made, auto run) { connect(made, &QAction::triggered, this, run); };
    add(makeAction(this, "window.quit", tr("&Quit"), {QKeySequence("Ctrl+Q")}), [this] { close(); });
    add(makeAction(this, "window.commands", tr("&Commands…"), {QKeySequence("Ctrl+K")}, "commands"),
        [commands = new CommandPalette(*menuBar(), this)] { commands->popUp(); });
    add(makeAction(this, "window.keys", tr("&Keys…"), {QKeySequence("F1")}),
        [this] { showDialog<KeysDialog>(*menuBar(), settings_, this); });
    add(makeAction(this, "window.queries", tr("&Search Terms…")), [this] { showDialog<QueryHelp>(this); });
    add(makeAction(this, "window.about", tr("&About Kifolio")), [this] {
        QMessageBox::about(this, tr("About Kifolio"),
                           tr("Kifolio %1\nBrowse, search and slice collections of games.\n\n"
                              "Free software under the GNU General Public License, version 3.")
                               .arg(QApplication::applicationVersion()));
    });
}

void MainWindow::makeAppearanceActions()
{
    const QStringList texts{tr("As the &System"), tr("&Light"), tr("&Dark")};
    auto* group = new QActionGroup(this);
    for (const auto& [name, appearance] : appearances) {
        QAction* choice = makeAction(this, QString("appearance.") + name, texts[group->actions().size()]);
        choice->setCheckable(true);
        choice->setChecked(appearance == savedAppearance(settings_));
        group->addAction(choice);
        connect(choice, &QAction::triggered, this, [this, chosen = name] {
            settings_.setValue("appearance", chosen);
            applyAppearance(savedAppearance(settings_));
        });
    }
}

void MainWindow::rememberSwitch(const QString& id)
{
    const QString key = "switches/" + id;
    action(id)->setChecked(settings_.value(key, action(id)->isChecked()).toBool());
    connect(action(id), &QAction::toggled, this, [this, key](bool isOn) { settings_.setValue(key, isOn); });
}

QAction* MainWindow::action(const QString& id) const
{
    return findChild<QAction*>(id);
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
