#include "ui/shell/tabs.h"

#include "core/variants/registry.h"
#include "ui/board/board_view.h"
#include "ui/collection/display_text.h"
#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"
#include "ui/theme/icons.h"

#include <QFileInfo>
#include <QMouseEvent>
#include <QSettings>

namespace kifolio::ui {

namespace {

/// Editing numbers the nodes in another order than reading does.
NodeId nodeOnceSaved(const GameDocument& document, NodeId node)
{
    const Result<Game> read = document.undoName().isEmpty() ? failure("") : unpack(pack(document.game()));
    return read ? correspondingNode(document.game().tree, node, read->tree) : node;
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
    // Drafts change in the middle of changing tabs.
    connect(&browser.drafts(), &Drafts::changed, this, &Tabs::shelterDrafts, Qt::QueuedConnection);
    connect(&browser.drafts(), &Drafts::edited, this, &Tabs::showTitles, Qt::QueuedConnection);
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
    setCurrentIndex(indexOfTab(tabOf(collectionAt(path))));
}

void Tabs::openBoard(Game game)
{
    setCurrentIndex(indexOfTab(
        add({.document = std::make_shared<GameDocument>(std::move(game)), .isFlipped = board_->isFlipped()})));
}

void Tabs::showLooseGame(Game game)
{
    if (!browser_.collection() || browser_.isOneGame())
        return setCurrentIndex(indexOfTab(add({.document = std::make_shared<GameDocument>(std::move(game))})));
    if (game.info.rules != browser_.cursor().game().info.rules)
        board_->setFlipped(false);
    browser_.showOtherGame(std::move(game));
}

void Tabs::showDocument(const std::shared_ptr<GameDocument>& document)
{
    const auto open = std::ranges::find(tabs_, document, [this](const TabPtr& tab) { return documentOf(tab); });
    setCurrentIndex(
        indexOfTab(open == tabs_.end() ? add({.document = document, .isFlipped = board_->isFlipped()}) : *open));
}

bool Tabs::holds(const GameDocument& document) const
{
    return std::ranges::any_of(tabs_, [&](const TabPtr& tab) { return documentOf(tab).get() == &document; });
}

void Tabs::save(QSettings& settings)
{
    storeFront();
    settings.remove("tabs");
    settings.beginWriteArray("tabs");
    int saved = 0;
    for (const TabPtr& each : tabs_) {
        const Tab& tab = *each;
        if (!tab.collection)
            continue;
        settings.setArrayIndex(saved++);
        settings.setValue("path", tab.collection->path());
        settings.setValue("title", tab.isWhole ? tab.collection->title() : tab.title);
        settings.setValue("encoding", fromUtf8(tab.collection->reading().text()));
        settings.setValue("query", tab.state.query);
        settings.setValue("sort", fromUtf8(sortOrderText(tab.state.order)));
        settings.setValue("followsBoard", tab.state.followsBoard);
        settings.setValue("isFlipped", tab.isFlipped);
        settings.setValue("isInFront", each == front_);
        // A game that has just been saved in a new file is not listed yet.
        const DraftPtr draft = browser_.drafts().of(tab.document);
        const bool isJustSaved =
            !tab.state.game && draft && !draft->isUnlisted() && draft->collection == tab.collection;
        if (const auto game = isJustSaved ? draft->bookmark->id : tab.state.game) {
            settings.setValue("game", db::numberOf(*game));
            settings.setValue("node",
                              static_cast<uint>(tab.document ? nodeOnceSaved(*tab.document, tab.node) : tab.node));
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
        Tab tab{collectionAt(path, Reading::of(settings.value("encoding").toString().toStdString())),
                settings.value("title").toString(),
                false,
                {settings.value("query").toString(),
                 parseSortOrder(settings.value("sort").toString().toStdString()).value_or(SortOrder{}),
                 settings.value("followsBoard").toBool()}};
        tab.isWhole = tab.title == tab.collection->title();
        tab.isFlipped = settings.value("isFlipped").toBool();
        if (settings.contains("game")) {
            tab.state.game = db::GameId{settings.value("game").toUInt()};
            tab.node = NodeId{settings.value("node").toUInt()};
        }
        front = settings.value("isInFront").toBool() ? count() : front;
        const QSignalBlocker untilAllAreAdded(this);
        add(std::move(tab));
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
    constexpr int narrowest = 200;
    return {std::min(narrowest, tabSizeHint(index).width()), QTabBar::minimumTabSizeHint(index).height()};
}

Tabs::TabPtr Tabs::add(Tab tab)
{
    TabPtr added = tabs_.emplace_back(std::make_shared<Tab>(std::move(tab)));
    addTab(icon(!added->isWhole ? "" : added->collection->isLibrary() ? "library" : "file"), {});
    showTitles();
    return added;
}

Tabs::TabPtr Tabs::tabOf(const std::shared_ptr<Collection>& collection)
{
    TabPtr found;
    for (const TabPtr& tab : tabs_) {
        if (tab->collection == collection && (!found || (tab->isWhole && !found->isWhole)))
            found = tab;
    }
    return found ? found : add({.collection = collection, .isWhole = true});
}

int Tabs::indexOfTab(const TabPtr& tab) const
{
    return static_cast<int>(std::ranges::find(tabs_, tab) - tabs_.begin());
}

std::shared_ptr<Collection> Tabs::collectionAt(const QString& path, const Reading& reading) const
{
    for (const std::shared_ptr<Tab>& tab : tabs_) {
        if (tab->collection && tab->collection->path() == path)
            return tab->collection;
    }
    db::CacheOptions options = cache_;
    options.reading = reading;
    return std::make_shared<Collection>(path, std::move(options));
}

void Tabs::duplicate()
{
    storeFront();
    Tab copy = *front_;
    copy.isWhole = false;
    setCurrentIndex(indexOfTab(add(std::move(copy))));
}

void Tabs::remove(const TabPtr& tab)
{
    const int index = indexOfTab(tab);
    tabs_.erase(tabs_.begin() + index);
    removeTab(index);
}

void Tabs::storeFront()
{
    if (!front_)
        return;
    front_->state = browser_.state();
    front_->region = browser_.region();
    front_->isFlipped = board_->isFlipped();
    const GameCursor& cursor = browser_.cursor();
    // A tab from the last run shows an empty board until its game has been read.
    const DraftPtr draft = browser_.drafts().shown();
    if (front_->document || !front_->state.game || (draft && (draft->bookmark || draft->document->isModified()))) {
        front_->document = cursor.document();
        front_->node = cursor.node();
        front_->turned = cursor.turned();
    }
}

void Tabs::bringToFront()
{
    const TabPtr chosen = currentIndex() < 0 ? nullptr : tabs_[static_cast<std::size_t>(currentIndex())];
    if (chosen == front_)
        return;
    storeFront();
    front_ = chosen;
    if (front_)
        front_->isRefuge = false;
    const Tab tab = front_ ? *front_ : Tab{};
    GameCursor& cursor = browser_.cursor();
    board_->setFlipped(tab.isFlipped);
    browser_.show(tab.collection, tab.state, tab.document ? std::nullopt : std::optional(tab.node));
    if (!tab.document)
        cursor.setGame(newGame(defaultRules()));
    else if (tab.document != cursor.document() || tab.turned != cursor.turned())
        cursor.setDocument(tab.document, tab.node, tab.turned);
    else
        cursor.goTo(tab.node);
    browser_.showRegion(tab.region);
    emit frontChanged();
}

} // namespace kifolio::ui
