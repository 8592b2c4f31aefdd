#include "ui/explorer/explorer_view.h"

#include "ui/collection/display_text.h"
#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"
#include "ui/explorer/opening_label.h"
#include "ui/explorer/result_bar.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTreeWidget>

namespace kifolio::ui {
namespace {

enum ExplorerColumn { MoveColumn, GamesColumn, ResultsColumn, RatingColumn, YearColumn };

} // namespace

ExplorerView::ExplorerView(Browser& browser, QSettings& settings, QWidget* parent)
    : QFrame(parent), browser_(browser), table_(new QTreeWidget), message_(new QLabel)
{
    setObjectName("explorer");
    setUpTable();
    message_->setAlignment(Qt::AlignCenter);
    message_->setWordWrap(true);
    message_->setTextFormat(Qt::PlainText);
    message_->setMargin(16);
    setTextRole(message_, TextRole::Secondary);
    auto* opening = new OpeningLabel(browser.cursor(), settings);
    opening->setContentsMargins(8, 8, 8, 2);

    QAction* follow = makeAction(this, "explorer.follow", tr("&List Follows the Board"), {QKeySequence("Ctrl+B")});
    follow->setCheckable(true);
    auto* followBox = new QCheckBox(tr("List follows the board"));
    followBox->setObjectName("followBoard");
    followBox->setFocusPolicy(Qt::TabFocus);
    connect(follow, &QAction::triggered, &browser, &Browser::setFollowsBoard);
    connect(followBox, &QCheckBox::clicked, &browser, &Browser::setFollowsBoard);
    connect(&browser, &Browser::stateChanged, this, [this, follow, followBox] {
        follow->setChecked(browser_.state().followsBoard);
        followBox->setChecked(browser_.state().followsBoard);
    });

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(0, 0, 0, 0);
    page->setSpacing(0);
    page->addWidget(opening);
    page->addWidget(table_, 1);
    page->addWidget(message_, 1);
    page->addWidget(followBox);

    connect(&browser, &Browser::filterChanged, this, &ExplorerView::explore);
    connect(&browser.cursor(), &GameCursor::positionChanged, this, [this] {
        isStale_ = true;
        explore();
    });
    explore();
}

void ExplorerView::setUpTable()
{
    table_->setObjectName("explorerMoves");
    table_->setAccessibleName(tr("Moves played from this position"));
    table_->setHeaderLabels({tr("Move"), tr("Games"), tr("Results"), tr("Elo"), tr("Last")});
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->setMouseTracking(true);
    table_->setFocusPolicy(Qt::TabFocus);
    table_->setItemDelegateForColumn(ResultsColumn, new ResultBar(table_));
    QTreeWidgetItem* headings = table_->headerItem();
    for (const int column : {GamesColumn, RatingColumn, YearColumn})
        headings->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    headings->setToolTip(ResultsColumn, tr("White wins, draws and Black wins"));
    headings->setToolTip(RatingColumn, tr("The average rating of those who played the move"));
    headings->setToolTip(YearColumn, tr("The last year in which it was played"));
    QHeaderView* header = table_->header();
    header->setStretchLastSection(false);
    header->setSectionsMovable(false);
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionResizeMode(ResultsColumn, QHeaderView::Stretch);

    table_->installEventFilter(this);
    table_->viewport()->installEventFilter(this);
    connect(table_, &QTreeWidget::clicked, this, [this](const QModelIndex& index) { play(index.row()); });
    connect(table_, &QTreeWidget::entered, this,
            [this](const QModelIndex& index) { emit moveHovered(moveAt(index.row())); });
    connect(table_, &QTreeWidget::viewportEntered, this, [this] { emit moveHovered(std::nullopt); });
}

bool ExplorerView::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Leave)
        emit moveHovered(std::nullopt);
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    play(table_->currentIndex().row());
    return true;
}

void ExplorerView::explore()
{
    const Position* position = browser_.cursor().position();
    if (!position || !browser_.filter()) {
        exploring_.abandon();
        if (!browser_.collection())
            return showMessage(tr("Open some games to see which moves they played here."));
        return showMessage(position ? QString() : tr("This game has no position to explore."));
    }
    const auto count = [library = browser_.library(), filter = browser_.filter(),
                        at = std::shared_ptr(position->clone())](const Job& job) {
        return db::explore(*library, *at, &filter->games, job);
    };
    exploring_.start(count, [this](Result<MoveTally> tally) {
        if (!tally)
            return showMessage(errorText(tally.error()));
        showTally(std::move(*tally));
    });
}

void ExplorerView::showTally(MoveTally tally)
{
    if (tally.total.games() == 0) {
        return showMessage(browser_.state().query.isEmpty()
                               ? tr("No game reached this position.")
                               : tr("No game that matches the search reached this position."));
    }
    if (!std::exchange(isStale_, false) && tally == tally_)
        return;
    tally_ = std::move(tally);
    table_->clear();
    for (const MoveTally::Row& row : tally_.rows)
        addRow(fromUtf8(row.text), row.games);
    if (tally_.rows.size() != 1 || tally_.rows.front().games != tally_.total)
        addRow(tr("All"), tally_.total);
    fitColumns();
    if (table_->hasFocus())
        table_->setCurrentItem(table_->topLevelItem(0));
    message_->hide();
    table_->show();
}

void ExplorerView::fitColumns()
{
    // The least widths keep the columns still from one move to the next.
    for (const auto& [column, least] :
         {std::pair(MoveColumn, "Nbxd7"), {GamesColumn, "888,888"}, {RatingColumn, "8888"}, {YearColumn, "8888"}}) {
        table_->resizeColumnToContents(column);
        table_->setColumnWidth(column,
                               std::max(table_->columnWidth(column), fontMetrics().horizontalAdvance(least) + 14));
    }
    table_->setColumnHidden(RatingColumn, !browser_.overview().hasRatings);
}

void ExplorerView::showMessage(const QString& text)
{
    tally_ = {};
    table_->clear();
    table_->hide();
    message_->setText(text);
    message_->show();
}

void ExplorerView::addRow(const QString& label, const GameTally& games)
{
    const auto known = [](std::uint32_t number) { return number == 0 ? QString() : QString::number(number); };
    auto* item = new QTreeWidgetItem(
        table_, {label, countText(games.games()), {}, known(games.averageRating().value_or(0)), known(games.lastYear)});
    const std::uint32_t white = games.count(GameResult::WhiteWon);
    const std::uint32_t draws = games.count(GameResult::Draw);
    const std::uint32_t black = games.count(GameResult::BlackWon);
    const QString results =
        tr("White won %1, drawn %2, Black won %3").arg(countText(white), countText(draws), countText(black));
    item->setData(ResultsColumn, Qt::UserRole, QVariantList{white, draws, black});
    item->setData(ResultsColumn, Qt::AccessibleTextRole, results);
    item->setToolTip(ResultsColumn, results);
    for (const int column : {GamesColumn, RatingColumn, YearColumn})
        item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    if (table_->topLevelItemCount() <= std::ssize(tally_.rows)) {
        QFont strong = table_->font();
        strong.setWeight(QFont::DemiBold);
        item->setFont(MoveColumn, strong);
    }
}

std::optional<Move> ExplorerView::moveAt(int row) const
{
    if (isStale_ || row < 0 || row >= std::ssize(tally_.rows))
        return std::nullopt;
    return tally_.rows[static_cast<std::size_t>(row)].move;
}

void ExplorerView::play(int row)
{
    if (const auto move = moveAt(row))
        browser_.cursor().play(*move);
}

} // namespace kifolio::ui
