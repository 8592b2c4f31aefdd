#include "ui/saving/comments_view.h"

#include "core/edit/transpositions.h"
#include "ui/collection/browser.h"
#include "ui/collection/display_text.h"
#include "ui/commands/form_parts.h"
#include "ui/document/game_cursor.h"

#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace kifolio::ui {
namespace {

constexpr std::size_t mostCommentedGames = 500;

struct SearchedStore {
    std::weak_ptr<Collection> collection;
    QString title;
    std::shared_ptr<db::Library> library;
    db::GameSet drafted; ///< These are looked through as the window has them.
};

} // namespace

CommentsView::CommentsView(Browser& browser, Desk& desk, QWidget* parent)
    : QDialog(parent, Qt::Tool), browser_(browser), desk_(desk),
      summary_(makeParagraph("commentsSummary", TextRole::Normal)), table_(new QTreeWidget)
{
    setWindowTitle(tr("Comments on This Position"));
    table_->setObjectName("commentsElsewhere");
    table_->setAccessibleName(windowTitle());
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->setHeaderLabels({tr("Game"), tr("Collection"), tr("Move"), tr("Comment")});
    table_->setColumnWidth(0, 190);
    table_->setColumnWidth(1, 120);
    table_->setColumnWidth(2, 90);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(16, 12, 16, 16);
    page->setSpacing(8);
    page->addWidget(summary_);
    page->addWidget(table_, 1);
    resize(820, 270);

    for (const auto chosen : {&QTreeWidget::clicked, &QTreeWidget::activated})
        connect(table_, chosen, this, [this](const QModelIndex& index) { openRow(index.row()); });
    delay_.setSingleShot(true);
    delay_.setInterval(120);
    connect(&delay_, &QTimer::timeout, this, [this] {
        // Opening a row leads to the same position, and must leave the rows where they are.
        const Position* position = browser_.cursor().position();
        if (isVisible() && (!position || positionKey(*position) != searched_))
            search();
    });
    connect(&browser.cursor(), &GameCursor::positionChanged, &delay_, qOverload<>(&QTimer::start));
}

void CommentsView::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    search();
}

void CommentsView::hideEvent(QHideEvent* event)
{
    QDialog::hideEvent(event);
    searching_.abandon();
}

void CommentsView::search()
{
    const GameCursor& cursor = browser_.cursor();
    searched_ = cursor.position() ? std::optional(positionKey(*cursor.position())) : std::nullopt;
    searching_.abandon();
    showFindings({});
    if (!cursor.position())
        return;
    summary_->setText(tr("Looking…"));
    std::vector<SearchedStore> stores;
    for (const std::shared_ptr<Collection>& collection : desk_.collections()) {
        if (collection->library())
            stores.push_back({collection, collection->title(), collection->library()});
    }
    std::vector<std::tuple<Source, Game, std::optional<NodeId>>> drafted;
    for (const DraftPtr& draft : browser_.drafts().all()) {
        const bool isShown = draft->document == cursor.document();
        if (!isShown && !draft->isUnsaved())
            continue;
        drafted.emplace_back(Source{draft,
                                    draft->game() ? draft->collection : nullptr,
                                    draft->collection ? draft->collection->title() : QString(),
                                    {draft->game().value_or(db::GameId{})}},
                             draft->document->game(), isShown ? std::optional(cursor.node()) : std::nullopt);
        for (SearchedStore& store : stores) {
            if (store.collection.lock() == draft->collection && draft->game())
                store.drafted.insert(*draft->game());
        }
    }
    const auto look = [stores, drafted, position = std::shared_ptr(cursor.position()->clone())](const Job& job) {
        Findings found;
        for (auto [source, game, here] : drafted) {
            source.game = {source.game.id, game.info, db::commentsAt(game, *position)};
            std::erase_if(source.game.comments, [node = here](const db::CommentAt& at) { return at.node == node; });
            found.sources.push_back(std::move(source));
        }
        for (const SearchedStore& store : stores) {
            const auto games = db::findComments(*store.library, *position, mostCommentedGames, job);
            if (!games)
                found.remarks += errorText(games.error());
            else if (games->size() == mostCommentedGames)
                found.remarks += tr("Only the first %1 of %2 are listed.").arg(gamesText(games->size()), store.title);
            for (const db::CommentedGame& game : games.value_or(std::vector<db::CommentedGame>{})) {
                if (!store.drafted.contains(game.id))
                    found.sources.push_back({{}, store.collection, store.title, game});
            }
        }
        return found;
    };
    searching_.start(look, [this](Findings findings) { showFindings(std::move(findings)); });
}

void CommentsView::showFindings(Findings findings)
{
    sources_ = std::move(findings.sources);
    rows_.clear();
    table_->clear();
    for (std::size_t i = 0; i < sources_.size(); ++i) {
        for (const auto& [node, move, prose] : sources_[i].game.comments) {
            const QStringList cells{
                gameTitle(sources_[i].game.info, tr("Game %1").arg(db::numberOf(sources_[i].game.id) + 1)),
                sources_[i].place, fromUtf8(move), fromUtf8(prose)};
            auto* item = new QTreeWidgetItem(table_);
            for (int column = 0; column < cells.size(); ++column) {
                item->setText(column, cells[column].simplified());
                item->setToolTip(column, plainToolTip(cells[column]));
            }
            rows_.emplace_back(i, node);
        }
    }
    findings.remarks.prepend(rows_.empty()
                                 ? tr("This position has no comment anywhere else in the open collections.")
                                 : tr("Comments elsewhere: %1. Click one to go there.").arg(countText(rows_.size())));
    summary_->setText(findings.remarks.join(' '));
}

void CommentsView::openRow(int row)
{
    const auto [index, node] = rows_[static_cast<std::size_t>(row)];
    const Source& source = sources_[index];
    if (const DraftPtr draft = source.draft.lock())
        desk_.showDraft(draft, node);
    else if (const auto collection = source.collection.lock())
        desk_.showGame(*collection, source.game.id, node);
}

} // namespace kifolio::ui
