#include "core/variants/definitions.h"
#include "core/variants/registry.h"
#include "ui/board/board_view.h"
#include "ui/collection/display_text.h"
#include "ui/document/game_cursor.h"
#include "ui/saving/saver.h"
#include "ui/shell/tabs.h"

// What tabs do so that no unsaved game is out of reach, or closed unasked.
namespace kifolio::ui {
namespace {

QString boardTitle(const Rules* rules)
{
    return !rules || rules == &defaultRules() ? Tabs::tr("Board") : capitalised(fromUtf8(titleOf(*rules)));
}

} // namespace

std::vector<std::shared_ptr<Collection>> Tabs::collections() const
{
    std::vector<std::shared_ptr<Collection>> open;
    for (const TabPtr& tab : tabs_) {
        if (tab->collection && std::ranges::count(open, tab->collection) == 0)
            open.push_back(tab->collection);
    }
    return open;
}

std::shared_ptr<Collection> Tabs::openBehind(const QString& path, const Reading& reading)
{
    std::shared_ptr<Collection> collection = tabOf(collectionAt(path, reading))->collection;
    emit openedBehind(*collection);
    return collection;
}

void Tabs::showDraft(const DraftPtr& draft, std::optional<NodeId> node)
{
    storeFront();
    TabPtr holder;
    std::optional<bool> isFlipped;
    {
        const QSignalBlocker untilAllAreRight(this);
        for (const TabPtr& tab : std::vector(tabs_)) {
            if (tab->document != draft->document)
                continue;
            node = node.value_or(tab->node);
            isFlipped = isFlipped.value_or(tab->isFlipped);
            // After Save As, the tabs that had the game are those of another collection.
            if (tab->collection == draft->collection) {
                holder = holder && holder == front_ ? holder : tab;
            } else if (tab->isWhole) {
                tab->document = nullptr;
                tab->state.hasBoard = tab->state.game.has_value();
            } else {
                remove(tab);
            }
        }
        if (holder && holder == front_)
            return browser_.cursor().goTo(*node);
        if (!holder)
            holder = draft->collection ? tabOf(draft->collection) : add({});
        holder->document = draft->document;
        holder->node = node.value_or(rootNode);
        holder->turned = {};
        holder->isFlipped = isFlipped.value_or(holder->isFlipped);
        holder->state.game = draft->game();
        holder->state.hasBoard = true;
        front_ = nullptr;
        setCurrentIndex(indexOfTab(holder));
    }
    bringToFront();
}

void Tabs::showGame(const Collection& collection, db::GameId id, NodeId node)
{
    if (browser_.collection() != &collection)
        openSource(collection.path());
    browser_.openGame(id, node);
}

bool Tabs::mayCloseWindow()
{
    const std::vector<DraftPtr> unsaved = browser_.drafts().unsaved();
    if (!unsaved.empty())
        saver_->askBeforeClosing(unsaved, [this] { QTimer::singleShot(0, window(), &QWidget::close); });
    return unsaved.empty();
}

void Tabs::closeAt(int index)
{
    const TabPtr tab = tabs_[static_cast<std::size_t>(index)];
    const bool closesCollection = tab->collection && std::ranges::count(tabs_, tab->collection, &Tab::collection) == 1;
    const auto goesWithTab = [&](const DraftPtr& draft) {
        return (closesCollection && draft->collection == tab->collection) ||
               (draft->document == documentOf(tab) && draft->isUnlisted() && countHolders(*draft) == 1);
    };
    std::vector<DraftPtr> going;
    std::ranges::copy_if(browser_.drafts().all(), std::back_inserter(going), goesWithTab);
    std::vector<DraftPtr> unsaved;
    std::ranges::copy_if(going, std::back_inserter(unsaved), &Draft::isUnsaved);
    if (!unsaved.empty()) {
        return saver_->askBeforeClosing(unsaved, [this, closing = std::weak_ptr(tab)] {
            if (const int place = indexOfTab(closing.lock()); place < count())
                closeAt(place);
        });
    }
    remove(tab);
    bringToFront();
    browser_.drafts().forget([&](const DraftPtr& draft) {
        return std::ranges::count(going, draft) > 0 || (closesCollection && draft->collection == tab->collection);
    });
}

std::shared_ptr<GameDocument> Tabs::documentOf(const TabPtr& tab) const
{
    return tab == front_ ? browser_.cursor().document() : tab->document;
}

std::ptrdiff_t Tabs::countHolders(const Draft& draft) const
{
    return std::ranges::count_if(tabs_, [&](const TabPtr& tab) { return documentOf(tab) == draft.document; });
}

void Tabs::shelterDrafts()
{
    const GameCursor& cursor = browser_.cursor();
    for (const TabPtr& tab : std::vector(tabs_)) {
        if (tab->isRefuge && tab != front_ && tab->document == cursor.document())
            remove(tab);
    }
    for (const DraftPtr& draft : browser_.drafts().unsaved()) {
        if (!draft->isUnlisted() || countHolders(*draft) > 0)
            continue;
        const bool isShown = draft->document == cursor.document();
        add({.collection = draft->collection,
             .state = {.hasBoard = true},
             .document = draft->document,
             .node = isShown ? cursor.node() : draft->document->game().tree.mainLine().back(),
             .isFlipped = board_->isFlipped(),
             .isRefuge = true});
    }
    showTitles();
}

void Tabs::showTitles()
{
    const std::vector<DraftPtr> unsaved = browser_.drafts().unsaved();
    for (int index = 0; const TabPtr& tab : tabs_) {
        const std::shared_ptr<GameDocument> document = documentOf(tab);
        if (document && (tab->document || tab->title.isEmpty()))
            tab->title = gameTitle(document->game().info, boardTitle(document->game().info.rules));
        const bool isUnsaved = std::ranges::any_of(unsaved, [&](const DraftPtr& draft) {
            return draft->document == document ||
                   (tab->isWhole && draft->collection == tab->collection && !draft->isUnlisted());
        });
        const QString text =
            withoutMnemonic(markedAsUnsaved(tab->isWhole ? tab->collection->title() : tab->title, isUnsaved));
        if (text != tabText(index)) {
            setTabText(index, text);
            setTabToolTip(index, plainToolTip(tab->collection ? tab->collection->path() : tab->title));
        }
        ++index;
    }
}

} // namespace kifolio::ui
