#include "ui/games/game_table.h"

#include "core/variants/registry.h"
#include "ui/collection/drafts.h"
#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"
#include "ui/games/game_columns.h"
#include "ui/games/game_list_model.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSettings>

namespace kifolio::ui {
namespace {

const Rules* typicalRules(const Browser& browser)
{
    const db::Catalog* catalog = browser.listing()->catalog.get();
    const std::optional<db::GameId> game = browser.overview().typicalGame;
    if (!catalog || !game || !catalog->games().contains(*game))
        return nullptr;
    return findRules(catalog->names().text(catalog->namesOf(*game).variant));
}

} // namespace

GameTable::GameTable(Browser& browser, QSettings& settings, QWidget* parent)
    : QTableView(parent), browser_(browser), games_(new GameListModel(this)),
      columnMenu_(new QMenu(tr("&Columns"), this))
{
    setAccessibleName(tr("Games"));
    setModel(games_);
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(1);
    bindFont(this, FontRole::GameList);
    bindFont(horizontalHeader(), FontRole::GameList);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    onFontsChanged(this, [this] {
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
        fitColumns();
    });
    setUpHeader();
    makeColumnMenu(settings);

    connect(&browser, &Browser::listingChanged, this, &GameTable::showListing);
    connect(&browser, &Browser::stateChanged, this, &GameTable::showState);
    connect(&browser, &Browser::statusChanged, viewport(), qOverload<>(&QWidget::update));
    const auto markUnsaved = [this] {
        games_->setUnsaved(browser_.collection() ? browser_.collection()->unsavedGames() : db::GameSet{});
    };
    connect(&browser.drafts(), &Drafts::changed, this, markUnsaved);
    connect(&browser, &Browser::collectionChanged, this, markUnsaved);
    // A click on the current row brings its game back after a new board or a pasted game.
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (browser_.state().game != games_->gameAt(index.row()) && selectionModel()->isSelected(index))
            browser_.openGame(games_->gameAt(index.row()));
    });
}

void GameTable::setUpHeader()
{
    QHeaderView* header = horizontalHeader();
    // A header asks whether each column is wholly selected, which visits every row. Give it nothing to ask about.
    header->setSelectionModel(new QItemSelectionModel(games_, header));
    header->setHighlightSections(false);
    header->setSectionsMovable(true);
    header->setSortIndicatorShown(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header, &QHeaderView::sectionClicked, this, &GameTable::sortBy);
    connect(header, &QWidget::customContextMenuRequested, this,
            [this, header](QPoint point) { columnMenu_->popup(header->mapToGlobal(point)); });
    showState();
}

void GameTable::makeColumnMenu(QSettings& settings)
{
    for (int i = 0; i < games_->columnCount(); ++i) {
        const GameColumn& column = gameColumns()[static_cast<std::size_t>(i)];
        const QString key = QString("columns/") + column.id;
        QAction* action = makeAction(this, QString("column.") + column.id,
                                     games_->headerData(i, Qt::Horizontal, Qt::ToolTipRole).toString());
        action->setCheckable(true);
        action->setChecked(settings.value(key, column.isShownAtFirst).toBool());
        connect(action, &QAction::toggled, this, [this, &settings, key](bool isShown) {
            settings.setValue(key, isShown);
            showColumns();
        });
        columnMenu_->addAction(action);
    }
    showColumns();
}

void GameTable::showColumns()
{
    bool hasChanged = false;
    for (int i = 0; i < games_->columnCount(); ++i) {
        const auto needs = gameColumns()[static_cast<std::size_t>(i)].needs;
        QAction* choice = columnMenu_->actions()[i];
        choice->setEnabled(!needs || browser_.overview().*needs);
        const bool isHidden = !choice->isEnabled() || !choice->isChecked();
        hasChanged |= isHidden != isColumnHidden(i);
        setColumnHidden(i, isHidden);
    }
    if (hasChanged)
        fitColumns();
}

std::vector<db::GameId> GameTable::selectedGames() const
{
    QItemSelection ranges = selectionModel()->selection();
    std::ranges::sort(ranges, {}, &QItemSelectionRange::top);
    const auto rows = games_->listing()->games.begin();
    std::vector<db::GameId> selected;
    for (int end = 0; const QItemSelectionRange& range : ranges) {
        const int first = std::max(end, range.top());
        end = std::max(end, range.bottom() + 1);
        selected.insert(selected.end(), rows + first, rows + end);
    }
    return selected;
}

bool GameTable::hasSelection() const
{
    return selectionModel()->hasSelection();
}

void GameTable::step(int rows)
{
    choose(currentIndex().isValid() ? currentIndex().row() + rows : 0);
}

void GameTable::choose(int row)
{
    if (row >= 0 && row < games_->rowCount()) {
        selectionModel()->setCurrentIndex(games_->index(row, 1),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        scrollTo(currentIndex());
    }
}

void GameTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitColumns();
}

void GameTable::fitColumns()
{
    constexpr int cellPadding = 18;
    constexpr int headingPadding = 28;
    constexpr int narrowestShare = 22;
    int spare = viewport()->width();
    int shares = 0;
    for (int i = 0; i < games_->columnCount(); ++i) {
        const GameColumn& column = gameColumns()[static_cast<std::size_t>(i)];
        if (isColumnHidden(i))
            continue;
        shares += column.share;
        if (column.widestText) {
            const QString title = games_->headerData(i, Qt::Horizontal, Qt::DisplayRole).toString();
            setColumnWidth(i, std::max(fontMetrics().horizontalAdvance(column.widestText) + cellPadding,
                                       fontMetrics().horizontalAdvance(title) + headingPadding));
            spare -= columnWidth(i);
        }
    }
    for (int i = 0; i < games_->columnCount(); ++i) {
        if (const int share = gameColumns()[static_cast<std::size_t>(i)].share; share > 0 && !isColumnHidden(i)) {
            setColumnWidth(i, std::max(narrowestShare * share, spare * share / shares));
            spare -= columnWidth(i);
            shares -= share;
        }
    }
}

void GameTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (games_->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(theme().secondary);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, emptyText());
    }
}

QString GameTable::emptyText() const
{
    const Collection* collection = browser_.collection();
    if (!collection)
        return tr("Open a game file or a library, or drop one here, to list its games.");
    if (browser_.isSearching() || !collection->activity().isEmpty() || !browser_.listing()->catalog)
        return {};
    if (browser_.listing()->catalog->gameCount() > 0)
        return tr("No game matches. Remove a term to widen the search.");
    if (!collection->fileProblems().isEmpty())
        return collection->fileProblems().first();
    return collection->isLibrary() ? tr("This library is empty. File › Library › Add Files fills it.")
                                   : tr("No games were found here.");
}

void GameTable::keyPressEvent(QKeyEvent* event)
{
    const bool isHome = event->key() == Qt::Key_Home;
    const bool isPlain = (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    if ((isHome || event->key() == Qt::Key_End) && isPlain && browser_.state().game)
        return isHome ? browser_.cursor().toStart() : browser_.cursor().toEnd();
    // In a table these keys go to the first and last column, which means nothing in a list of rows.
    if (isHome || event->key() == Qt::Key_End) {
        QKeyEvent toEnd(event->type(), event->key(), event->modifiers() | Qt::ControlModifier);
        if (event->modifiers() & Qt::ShiftModifier)
            return QTableView::keyPressEvent(&toEnd);
        return choose(isHome ? 0 : games_->rowCount() - 1);
    }
    const bool opens = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (opens && currentIndex().isValid()) {
        const db::GameId game = games_->gameAt(currentIndex().row());
        const bool isBefore = event->modifiers().testFlag(Qt::ShiftModifier);
        return browser_.state().game == game ? emit commentRequested(isBefore) : browser_.openGame(game);
    }
    if (!event->text().isEmpty() && event->text().front().isLetterOrNumber() &&
        !(event->modifiers() & Qt::ControlModifier))
        return emit typed(event);
    QTableView::keyPressEvent(event);
}

void GameTable::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    // Getting the focus makes the first row current without selecting it, and must not take the board away.
    const bool isChosen = previous.isValid() || selectionModel()->isSelected(current);
    if (current.isValid() && isChosen && !isFollowingBrowser_ && browser_.state().game != games_->gameAt(current.row()))
        browser_.openGame(games_->gameAt(current.row()));
}

void GameTable::showListing(bool isRefresh)
{
    const int scrolled = verticalScrollBar()->value();
    // Copying millions of ids takes time, and only one range is ever that long in practice.
    const std::shared_ptr<const Listing> old = games_->listing();
    const QItemSelection ranges = selectionModel()->selection();
    const std::vector<db::GameId> pieced = ranges.size() > 1 ? selectedGames() : std::vector<db::GameId>{};
    std::span<const db::GameId> selected =
        ranges.size() == 1 ? std::span(old->games).subspan(ranges.front().top(), ranges.front().height()) : pieced;
    if (!isRefresh && listed_.lock() != browser_.library()) {
        selections_[listed_].assign(selected.begin(), selected.end());
        std::erase_if(selections_, [](const auto& kept) { return kept.first.expired(); });
        selected = selections_[browser_.library()];
    }
    listed_ = browser_.library();
    games_->setListing(browser_.listing());
    games_->setRules(typicalRules(browser_));
    const bool wasReset = !hasSelection();
    showColumns();
    showState();
    if (wasReset && selected.size() > 1)
        reselect(selected);
    updateGeometries();
    verticalScrollBar()->setValue(isRefresh ? scrolled : 0);
}

void GameTable::reselect(std::span<const db::GameId> games)
{
    // Qt's work on a selection grows with the square of its pieces.
    constexpr int mostPieces = 2000;
    QItemSelection pieces;
    for (const auto [first, end] : db::stretchesOf(games, games_->listing()->games, mostPieces)) {
        pieces.select(games_->index(static_cast<int>(first), 0),
                      games_->index(static_cast<int>(end) - 1, games_->columnCount() - 1));
    }
    if (!pieces.isEmpty())
        selectionModel()->select(pieces, QItemSelectionModel::ClearAndSelect);
}

void GameTable::showState()
{
    const BrowseState& state = browser_.state();
    const auto sorted = std::ranges::find(gameColumns(), state.order.field, &GameColumn::field);
    horizontalHeader()->setSortIndicator(state.order == SortOrder{} ? -1
                                                                    : static_cast<int>(sorted - gameColumns().begin()),
                                         state.order.descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    if (!state.game || (currentIndex().isValid() && games_->gameAt(currentIndex().row()) == state.game))
        return;
    if (const auto row = games_->rowOf(*state.game)) {
        const QScopedValueRollback following(isFollowingBrowser_, true);
        selectionModel()->setCurrentIndex(games_->index(*row, 1),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

void GameTable::sortBy(int column)
{
    const SortOrder order = browser_.state().order;
    const SortField field = gameColumns()[static_cast<std::size_t>(column)].field;
    const bool highestFirst = field == SortField::Date || field == SortField::WhiteElo || field == SortField::BlackElo;
    browser_.setOrder({field, field == order.field ? !order.descending : highestFirst});
}

} // namespace kifolio::ui
