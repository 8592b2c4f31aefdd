#include "ui/shell/tabs.h"

#include "core/variants/registry.h"
#include "ui/collection/display_text.h"
#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"
#include "ui/theme/icons.h"

#include <QFileInfo>
#include <QMouseEvent>
#include <QSettings>

namespace kifolio::ui {
namespace {

QString gameTitle(const GameInfo& info)
{
    const std::string_view white = info.header(Header::White);
    const std::string_view black = info.header(Header::Black);
    if (isPlaceholder(white) && isPlaceholder(black))
        return Tabs::tr("Board");
    return fromUtf8(white).section(',', 0, 0) + " – " + fromUtf8(black).section(',', 0, 0);
}

} // namespace

Tabs::Tabs(Browser& browser, db::CacheOptions cache, QWidget* parent)
    : QTabBar(parent), browser_(browser), cache_(std::move(cache))
{
    setAccessibleName(tr("Open collections and games"));
    setTabsClosable(true);
    setMovable(true);
    setExpanding(false);
    setElideMode(Qt::ElideMiddle);
    setFocusPolicy(Qt::NoFocus);
    connect(this, &QTabBar::currentChanged, this, &Tabs::bringToFront);
    connect(this, &QTabBar::tabCloseRequested, this, &Tabs::closeAt);
    connect(this, &QTabBar::tabMoved, this, [this](int from, int to) {
        const std::shared_ptr<Tab> moved = tabs_[static_cast<std::size_t>(from)];
        tabs_.erase(tabs_.begin() + from);
        tabs_.insert(tabs_.begin() + to, moved);
    });
    makeActions();
}

void Tabs::makeActions()
{
    const auto addAction = [this](const QString& id, const QString& text, const char* key, auto run) {
        QAction* action = makeAction(this, id, text, {QKeySequence(key)});
        action->setEnabled(false);
        connect(action, &QAction::triggered, this, run);
        connect(this, &Tabs::frontChanged, action, [this, action] { action->setEnabled(count() > 0); });
    };
    addAction("tabs.close", tr("&Close Tab"), "Ctrl+W", [this] { closeAt(currentIndex()); });
    addAction("tabs.next", tr("Ne&xt Tab"), "Ctrl+Tab", [this] { setCurrentIndex((currentIndex() + 1) % count()); });
    addAction("tabs.previous", tr("Previous Tab"), "Ctrl+Shift+Tab",
              [this] { setCurrentIndex((currentIndex() + count() - 1) % count()); });
    addAction("tabs.duplicate", tr("Open Game in a New &Tab"), "Ctrl+Return", [this] { duplicate(); });
}

void Tabs::openSource(const QString& path)
{
    const std::shared_ptr<Collection> collection = collectionAt(path);
    const auto open = std::ranges::find(tabs_, collection, &Tab::collection);
    if (open == tabs_.end())
        add({collection, {}, newGame(defaultRules())}, collection->title());
    setCurrentIndex(static_cast<int>(std::ranges::find(tabs_, collection, &Tab::collection) - tabs_.begin()));
}

void Tabs::openBoard(Game game)
{
    const QString title = gameTitle(game.info);
    add({nullptr, {}, std::move(game)}, title);
    setCurrentIndex(count() - 1);
}

void Tabs::save(QSettings& settings)
{
    storeFront();
    settings.remove("tabs");
    settings.beginWriteArray("tabs");
    int saved = 0;
    for (std::size_t i = 0; i < tabs_.size(); ++i) {
        const Tab& tab = *tabs_[i];
        if (!tab.collection)
            continue;
        settings.setArrayIndex(saved++);
        settings.setValue("path", tab.collection->path());
        settings.setValue("title", tabText(static_cast<int>(i)).replace("&&", "&"));
        settings.setValue("encoding", fromUtf8(tab.collection->encoding()));
        settings.setValue("query", tab.state.query);
        settings.setValue("sort", fromUtf8(sortOrderText(tab.state.order)));
        settings.setValue("followsBoard", tab.state.followsBoard);
        settings.setValue("isInFront", tabs_[i] == front_);
        if (tab.state.game) {
            settings.setValue("game", db::numberOf(*tab.state.game));
            settings.setValue("node", static_cast<uint>(tab.node));
        }
    }
    settings.endArray();
}

void Tabs::restore(QSettings& settings)
{
    int front = 0;
    const int saved = settings.beginReadArray("tabs");
    for (int i = 0; i < saved; ++i) {
        settings.setArrayIndex(i);
        const QString path = settings.value("path").toString();
        if (!QFileInfo::exists(path))
            continue;
        Tab tab{collectionAt(path, settings.value("encoding").toString().toStdString()),
                {settings.value("query").toString(),
                 parseSortOrder(settings.value("sort").toString().toStdString()).value_or(SortOrder{}),
                 settings.value("followsBoard").toBool()}};
        if (settings.contains("game")) {
            tab.state.game = db::GameId{settings.value("game").toUInt()};
            tab.node = NodeId{settings.value("node").toUInt()};
        }
        front = settings.value("isInFront").toBool() ? count() : front;
        const QSignalBlocker untilAllAreAdded(this);
        add(std::move(tab), settings.value("title").toString());
    }
    settings.endArray();
    setCurrentIndex(front);
    bringToFront();
}

void Tabs::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton && tabAt(event->pos()) >= 0)
        closeAt(tabAt(event->pos()));
    else
        QTabBar::mouseReleaseEvent(event);
}

QSize Tabs::minimumTabSizeHint(int index) const
{
    // Past this the bar scrolls, instead of cutting names down to nothing.
    constexpr int narrowest = 150;
    return {std::min(narrowest, tabSizeHint(index).width()), QTabBar::minimumTabSizeHint(index).height()};
}

void Tabs::add(Tab tab, const QString& title)
{
    const std::shared_ptr<Collection> collection = tab.collection;
    tabs_.push_back(std::make_shared<Tab>(std::move(tab)));
    const bool isWhole = collection && title == collection->title();
    const int index = addTab(icon(!isWhole                  ? ""
                                  : collection->isLibrary() ? "library"
                                                            : "file"),
                             withoutMnemonic(title));
    setTabToolTip(index, plainToolTip(collection ? collection->path() : title));
}

std::shared_ptr<Collection> Tabs::collectionAt(const QString& path, const std::string& encoding) const
{
    for (const std::shared_ptr<Tab>& tab : tabs_) {
        if (tab->collection && tab->collection->path() == path)
            return tab->collection;
    }
    db::CacheOptions options = cache_;
    options.encoding = encoding;
    return std::make_shared<Collection>(path, std::move(options));
}

void Tabs::duplicate()
{
    storeFront();
    add(*front_, gameTitle(browser_.cursor().game().info));
    setCurrentIndex(count() - 1);
}

void Tabs::closeAt(int index)
{
    tabs_.erase(tabs_.begin() + index);
    removeTab(index);
    bringToFront();
}

void Tabs::storeFront()
{
    if (!front_)
        return;
    front_->state = browser_.state();
    front_->region = browser_.region();
    const GameCursor& cursor = browser_.cursor();
    // A tab from the last run shows an empty board until its game has been read.
    if (front_->game || !cursor.game().info.tags.empty() || cursor.game().tree.size() > 1) {
        front_->game = cursor.game();
        front_->node = cursor.node();
        front_->turned = cursor.turned();
        front_->file = cursor.fileInfo();
    }
}

void Tabs::bringToFront()
{
    const std::shared_ptr<Tab> chosen = currentIndex() < 0 ? nullptr : tabs_[static_cast<std::size_t>(currentIndex())];
    if (chosen == front_)
        return;
    storeFront();
    front_ = chosen;
    const Tab tab = front_ ? *front_ : Tab{};
    browser_.show(tab.collection, tab.state, tab.game ? std::nullopt : std::optional(tab.node));
    browser_.cursor().setGame(tab.game.value_or(newGame(defaultRules())), tab.node, tab.turned);
    browser_.cursor().setFileInfo(tab.file);
    browser_.showRegion(tab.region);
    emit frontChanged();
}

} // namespace kifolio::ui
