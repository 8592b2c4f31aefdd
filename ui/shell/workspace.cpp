#include "ui/shell/workspace.h"

#include "ui/commands/actions.h"

#include <QDockWidget>

namespace kifolio::ui {
namespace {

constexpr int layoutVersion = 2;

} // namespace

Workspace::Workspace(const Panels& panels, QWidget* parent)
    : QMainWindow(parent),
      sidebar_(makeDock(panels.sidebar, tr("Sidebar"),
                        makeAction(this, "view.sidebar", tr("&Sidebar"), {QKeySequence("F9")}, "sidebar"))),
      notation_(makeDock(panels.notation, tr("Notation"), makeAction(this, "view.notation", tr("&Notation")))),
      explorer_(makeDock(panels.explorer, tr("Explorer"),
                         makeAction(this, "view.explorer", tr("&Explorer"), {QKeySequence("Ctrl+T")}))),
      games_(makeDock(panels.games, tr("Games"),
                      makeAction(this, "view.games", tr("Game &List"), {QKeySequence("Ctrl+L")})))
{
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setDocumentMode(true);
    setCentralWidget(panels.board);
    connect(makeAction(this, "view.browse", tr("&Browse"), {QKeySequence("Ctrl+1")}), &QAction::triggered, this,
            [this] { arrange(Layout::Browse); });
    connect(makeAction(this, "view.annotate", tr("&Annotate"), {QKeySequence("Ctrl+2")}), &QAction::triggered, this,
            [this] { arrange(Layout::Annotate); });
    QAction* movable = makeAction(this, "view.movePanels", tr("&Move Panels"));
    movable->setCheckable(true);
    connect(movable, &QAction::toggled, this, &Workspace::setPanelsMovable);
    setPanelsMovable(false);
}

void Workspace::addTab(QWidget* panel, const QString& title, const QString& id)
{
    tabs_.append(makeDock(panel, title, makeAction(this, "view." + id, title)));
    setPanelsMovable(false);
}

void Workspace::addSpareTab(QWidget* panel, const QString& title, const QString& id)
{
    addTab(panel, title, id);
    spareTabs_.append(tabs_.back());
    tabs_.back()->hide();
}

void Workspace::giveRoom(QWidget* panel)
{
    auto* dock = static_cast<QDockWidget*>(panel->parentWidget());
    const bool wasClosed = dock->isHidden();
    if (wasClosed)
        arrange(Layout::Annotate);
    reveal(panel);
    if (wasClosed)
        resizeDocks({notation_, dock}, {height() * 28 / 100, height() * 72 / 100}, Qt::Vertical);
}

void Workspace::reveal(QWidget* panel)
{
    panel->parentWidget()->show();
    panel->parentWidget()->raise();
}

void Workspace::showGames()
{
    takeRoomBack();
    reveal(games_->widget());
}

void Workspace::favourBoard(bool isFavoured)
{
    if (std::exchange(isBoardFavoured_, isFavoured) != isFavoured && isArranged_)
        isFavoured ? makeWay() : takeRoomBack();
}

void Workspace::bringListBack()
{
    if (isArranged_ && games_->isHidden() && withList_.isEmpty()) {
        const QByteArray chosen = saveState(layoutVersion);
        arrange(Layout::Browse);
        // If it turns out to be one game, the list goes again.
        if (isBoardFavoured_) {
            withList_ = saveState(layoutVersion);
            restoreState(chosen, layoutVersion);
        }
    }
}

void Workspace::makeWay()
{
    if (games_->isHidden())
        return;
    const QByteArray before = saveState(layoutVersion);
    arrange(Layout::Annotate);
    withList_ = before;
}

void Workspace::takeRoomBack()
{
    if (withList_.isEmpty())
        return;
    QDockWidget* front = frontTab();
    restoreState(std::exchange(withList_, {}), layoutVersion);
    reveal(front->widget());
}

QDockWidget* Workspace::frontTab() const
{
    QDockWidget* front = explorer_;
    for (QDockWidget* tab : tabs_)
        front = tab->visibleRegion().isEmpty() || !tabifiedDockWidgets(explorer_).contains(tab) ? front : tab;
    return front;
}

QList<QDockWidget*> Workspace::docks() const
{
    return QList{sidebar_, notation_, explorer_, games_} + tabs_;
}

QByteArray Workspace::savedLayout() const
{
    return !isArranged_ ? toRestore_ : withList_.isEmpty() ? saveState(layoutVersion) : withList_;
}

void Workspace::restoreLayout(const QByteArray& saved)
{
    toRestore_ = saved;
}

void Workspace::showEvent(QShowEvent* event)
{
    QMainWindow::showEvent(event);
    // Sizes are shares of the room, which is known only now.
    if (!std::exchange(isArranged_, true)) {
        arrange(Layout::Browse);
        restoreState(toRestore_, layoutVersion);
        if (isBoardFavoured_)
            makeWay();
    }
}

QDockWidget* Workspace::makeDock(QWidget* panel, const QString& title, QAction* toggle)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(toggle->objectName() + ".dock");
    dock->setWidget(panel);
    toggle->setCheckable(true);
    connect(toggle, &QAction::triggered, dock, [this, dock, panel](bool isOn) {
        if (dock == games_ && (isOn || isBoardFavoured_))
            isOn ? showGames() : makeWay();
        else
            isOn ? reveal(panel) : dock->hide();
    });
    // A tab behind another counts as not shown, so that its action brings it to the front.
    connect(dock, &QDockWidget::visibilityChanged, toggle, [this, dock, toggle](bool isInView) {
        toggle->setChecked(tabifiedDockWidgets(dock).isEmpty() ? !dock->isHidden() : isInView);
    });
    return dock;
}

void Workspace::arrange(Layout layout)
{
    const bool browses = layout == Layout::Browse;
    withList_.clear();
    QDockWidget* front = frontTab();
    QList<QDockWidget*> closed = spareTabs_;
    closed.removeIf([](const QDockWidget* tab) { return !tab->isHidden(); });
    for (QDockWidget* dock : docks()) {
        removeDockWidget(dock);
        dock->setFloating(false);
    }
    addDockWidget(Qt::LeftDockWidgetArea, sidebar_);
    addDockWidget(Qt::BottomDockWidgetArea, games_);
    addDockWidget(Qt::RightDockWidgetArea, notation_);
    splitDockWidget(notation_, explorer_, browses ? Qt::Horizontal : Qt::Vertical);
    notation_->show();
    explorer_->show();
    for (QDockWidget* tab : tabs_) {
        tabifyDockWidget(explorer_, tab);
        tab->setHidden(closed.contains(tab));
    }
    front->raise();
    sidebar_->setVisible(browses);
    games_->setVisible(browses);

    // The board is square, so whatever width it cannot use goes to the panels beside it.
    constexpr int playerLines = 32;
    const int listHeight = browses ? height() * 30 / 100 : 0;
    const int sidebarWidth = browses ? sidebar_->widget()->sizeHint().width() : 0;
    const int beside = std::max(width() * 2 / 5, width() - sidebarWidth - (height() - listHeight - playerLines));
    if (browses) {
        resizeDocks({games_}, {listHeight}, Qt::Vertical);
        resizeDocks({sidebar_, notation_, explorer_}, {sidebarWidth, beside / 2, beside / 2}, Qt::Horizontal);
    } else {
        resizeDocks({notation_}, {beside}, Qt::Horizontal);
        resizeDocks({notation_, explorer_}, {height() * 62 / 100, height() * 38 / 100}, Qt::Vertical);
    }
}

void Workspace::setPanelsMovable(bool isMovable)
{
    for (QDockWidget* dock : docks()) {
        const std::unique_ptr<QWidget> old(dock->titleBarWidget());
        dock->setTitleBarWidget(isMovable ? nullptr : new QWidget(dock));
        dock->setFeatures(QDockWidget::DockWidgetClosable |
                          (isMovable ? QDockWidget::DockWidgetMovable : QDockWidget::NoDockWidgetFeatures));
    }
}

} // namespace kifolio::ui
