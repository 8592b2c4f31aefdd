#include "ui/explorer/explorer_view.h"

#include "core/study/xgf.h"
#include "ui/board/stones.h"
#include "ui/collection/display_text.h"
#include "ui/commands/actions.h"
#include "ui/commands/dialogs.h"
#include "ui/commands/form_parts.h"
#include "ui/document/game_cursor.h"
#include "ui/document/game_text.h"
#include "ui/explorer/joseki_dialog.h"
#include "ui/explorer/move_table.h"
#include "ui/explorer/opening_label.h"
#include "ui/explorer/own_move.h"
#include "ui/explorer/result_bar.h"
#include "ui/explorer/tablebase_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPainter>
#include <QPointer>

namespace kifolio::ui {
namespace {

enum ExplorerColumn { MoveColumn, GamesColumn, ResultsColumn, RatingColumn, TenukiColumn, YearColumn };

constexpr std::size_t mostLetters = 12;

QIcon stoneIcon(Side side)
{
    QPixmap picture(32, 32);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    drawStone(painter, {16, 16}, 28, side);
    painter.setPen(QPen(Qt::gray, 1.5));
    painter.drawEllipse(QPointF(16, 16), 14, 14);
    return picture;
}

} // namespace

ExplorerView::ExplorerView(Browser& browser, QSettings& settings, QWidget* parent)
    : QFrame(parent), browser_(browser),
      table_(
          new MoveTable({tr("Move"), tr("Games"), tr("Results"), tr("Elo"), tr("Tenuki"), tr("Last")}, ResultsColumn)),
      message_(makeParagraph("explorerMessage", TextRole::Secondary)), tablebase_(new TablebaseView(browser.cursor()))
{
    setObjectName("explorer");
    setUpTable();
    message_->setAlignment(Qt::AlignCenter);
    message_->setMargin(16);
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
    page->addWidget(tablebase_, 2);
    page->addWidget(table_, 1);
    page->addWidget(message_, 1);
    page->addWidget(followBox);

    // While a file is read the filter changes often. A count under way is left to finish, or a slow one never would.
    connect(&browser, &Browser::filterChanged, this, [this] {
        if (!exploring_.isRunning() || !browser_.filter() || !browser_.collection()->isPartial())
            explore();
    });
    connect(tablebase_, &TablebaseView::moveHovered, this, &ExplorerView::moveHovered);
    connect(tablebase_, &TablebaseView::shownChanged, this, [this, opening] {
        opening->setVisible(tablebase_->isHidden());
        shareRoom();
    });
    makeJosekiAction();
    connect(&browser, &Browser::boardChanged, this, [this, opening] {
        const std::string term = browser_.hasRegion() ? browser_.boardTerm() : "";
        opening->setFallback(term.starts_with("corner:")    ? tr("This pattern in any corner")
                             : term.starts_with("side:")    ? tr("This pattern anywhere along a side")
                             : term.starts_with("pattern:") ? tr("This pattern anywhere on the board")
                                                            : tr("Moves played here"));
        isStale_ = true;
        explore();
    });
    explore();
}

void ExplorerView::setUpTable()
{
    table_->setObjectName("explorerMoves");
    table_->setAccessibleName(tr("Moves played from this position"));
    table_->setItemDelegateForColumn(ResultsColumn, new ResultBar(table_));
    QTreeWidgetItem* headings = table_->headerItem();
    for (const int column : {GamesColumn, RatingColumn, TenukiColumn, YearColumn})
        headings->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    headings->setToolTip(RatingColumn, tr("The average rating of those who played the move"));
    headings->setToolTip(TenukiColumn, tr("How often moves elsewhere came first"));
    headings->setToolTip(YearColumn, tr("When it was played"));

    connect(table_, &MoveTable::rowChosen, this, &ExplorerView::play);
    connect(table_, &MoveTable::rowHovered, this,
            [this](std::optional<int> row) { emit moveHovered(row ? moveAt(*row) : std::nullopt); });
}

void ExplorerView::makeJosekiAction()
{
    QAction* save = makeAction(this, "explorer.joseki", tr("Save as &Joseki Tree…"), {QKeySequence("Ctrl+J")});
    connect(save, &QAction::triggered, this, [this] {
        const auto tell = [view = QPointer(this)](const QString& path) {
            if (view)
                emit view->treeSaved(path);
        };
        showDialog<JosekiDialog>(browser_, tell, window());
    });
    const auto enable = [this, save] {
        const Rules* rules = browser_.cursor().game().info.rules;
        save->setVisible(rules && rules->hasShapes());
        save->setEnabled(save->isVisible() && browser_.filter());
    };
    connect(&browser_, &Browser::statusChanged, this, enable);
    connect(&browser_.cursor(), &GameCursor::gameChanged, this, enable);
    enable();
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
    if (hidesChildMoves(browser_.cursor().fileInfo().type) && !browser_.hasRegion()) {
        exploring_.abandon();
        return showMessage(tr("The next moves are hidden, because these games are problems."));
    }
    const auto count = [library = browser_.library(), filter = browser_.filter(),
                        at = std::shared_ptr(position->clone()),
                        shape = position->rules().hasShapes() ? browser_.boardSearch() : nullptr](const Job& job) {
        return shape ? db::explore(*library, *shape, &filter->games, job)
                     : db::explore(*library, *at, &filter->games, job);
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
    const Rules& rules = browser_.cursor().position()->rules();
    isOfShape_ = rules.hasShapes();
    table_->headerItem()->setToolTip(ResultsColumn, withSideNames(tr("White wins, draws and Black wins"), &rules));
    addMoveRows();
    addRemarks();
    if (tally_.tenuki.games() > 0)
        addRow(tr("Tenuki"), tally_.tenuki)
            ->setToolTip(MoveColumn, tr("Games that went on elsewhere and never played here"));
    if (tally_.rows.size() != 1 || tally_.rows.front().games != tally_.total)
        addRow(tr("All"), tally_.total);
    fitColumns();
    if (table_->hasFocus())
        table_->setCurrentItem(table_->topLevelItem(0));
    shareRoom();
}

void ExplorerView::addMoveRows()
{
    const Position& position = *browser_.cursor().position();
    QFont strong = table_->font();
    strong.setWeight(QFont::DemiBold);
    // While a record is read through, the board is for its own next moves and marks.
    const bool isSearching =
        browser_.hasRegion() || !browser_.cursor().game().tree.firstChild(browser_.cursor().node());
    std::vector<std::pair<Square, QString>> letters;
    for (const MoveTally::Row& row : tally_.rows) {
        QTreeWidgetItem* item = addRow(fromUtf8(row.text), row.games);
        item->setFont(MoveColumn, strong);
        if (!isOfShape_)
            continue;
        QString label = browser_.cursor().shownLabel(*moveAt(table_->topLevelItemCount() - 1), position);
        if (isSearching && !row.move.legs.empty()) {
            // Both colours' moves on one point share its letter.
            auto letter = std::ranges::find(letters, row.move.legs.back().to, &std::pair<Square, QString>::first);
            if (letter == letters.end() && letters.size() < mostLetters)
                letter =
                    letters.emplace(letter, row.move.legs.back().to, QChar(static_cast<char>('a' + letters.size())));
            label.prepend(letter == letters.end() ? QString() : letter->second + "  ");
        }
        item->setText(MoveColumn, label);
        item->setIcon(MoveColumn, stoneIcon(row.move.side));
        item->setData(MoveColumn, Qt::AccessibleDescriptionRole, sideText(&position.rules(), row.move.side));
    }
    emit lettersChanged(letters);
}

void ExplorerView::setRemarks(Remarks remarks)
{
    remarks_ = std::move(remarks);
    isStale_ = true;
    explore();
}

void ExplorerView::addRemarks()
{
    for (int row = 0; remarks_ && !browser_.hasRegion() && row < std::ssize(tally_.rows); ++row) {
        if (const auto remark = remarks_(*moveAt(row))) {
            QTreeWidgetItem* item = table_->topLevelItem(row);
            item->setText(MoveColumn, item->text(MoveColumn) + ' ' + remark->sign);
            item->setToolTip(MoveColumn, remark->meaning);
        }
    }
}

void ExplorerView::fitColumns()
{
    table_->headerItem()->setText(YearColumn, isOfShape_ ? tr("Years") : tr("Last"));
    // The least widths keep the columns still from one move to the next.
    for (const auto& [column, least] : {std::pair(MoveColumn, "Nbxd7"),
                                        {GamesColumn, isOfShape_ ? "8,888" : "888,888"},
                                        {RatingColumn, "8888"},
                                        {TenukiColumn, "88%"},
                                        {YearColumn, "8888"}}) {
        table_->resizeColumnToContents(column);
        const int forHeading = fontMetrics().horizontalAdvance(table_->headerItem()->text(column)) + 20;
        table_->setColumnWidth(
            column, std::max({table_->columnWidth(column), fontMetrics().horizontalAdvance(least) + 14, forHeading}));
    }
    table_->setColumnHidden(RatingColumn, isOfShape_ || !browser_.overview().hasRatings);
    table_->setColumnHidden(TenukiColumn, !isOfShape_ || !browser_.hasRegion());
}

void ExplorerView::showMessage(const QString& text)
{
    tally_ = {};
    emit lettersChanged({});
    table_->clear();
    message_->setText(text);
    shareRoom();
}

void ExplorerView::shareRoom()
{
    // Beside the tablebases' results, room is only for games that went on.
    const bool hasGames = tally_.total.games() > 0;
    table_->setVisible(tablebase_->isHidden() ? hasGames : !tally_.rows.empty());
    message_->setVisible(tablebase_->isHidden() && !hasGames);
}

QTreeWidgetItem* ExplorerView::addRow(const QString& label, const GameTally& games)
{
    const auto known = [](std::uint32_t number) { return number == 0 ? QString() : QString::number(number); };
    const bool spansYears = isOfShape_ && games.firstYear != games.lastYear;
    const QString tenuki = 200 * games.afterTenuki < std::max(1U, games.games())
                               ? QString()
                               : QString("%1%").arg(qRound(100.0 * games.afterTenuki / games.games()));
    auto* item =
        new QTreeWidgetItem(table_, {label,
                                     countText(games.games()),
                                     {},
                                     known(games.averageRating().value_or(0)),
                                     tenuki,
                                     (spansYears ? known(games.firstYear) + "–" : QString()) + known(games.lastYear)});
    const std::uint32_t white = games.count(GameResult::WhiteWon);
    const std::uint32_t draws = games.count(GameResult::Draw);
    const std::uint32_t black = games.count(GameResult::BlackWon);
    const QString results = resultsText(games, browser_.cursor().game().info.rules);
    item->setData(ResultsColumn, Qt::UserRole, QVariantList{white, draws, black});
    item->setData(ResultsColumn, Qt::AccessibleTextRole, results);
    item->setToolTip(ResultsColumn, results);
    for (const int column : {GamesColumn, RatingColumn, TenukiColumn, YearColumn})
        item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    return item;
}

std::optional<Move> ExplorerView::moveAt(int row) const
{
    if (isStale_ || row < 0 || row >= std::ssize(tally_.rows))
        return std::nullopt;
    const GameCursor& cursor = browser_.cursor();
    const Move move = Orientation{cursor.turned().inverse()}.map(tally_.rows[static_cast<std::size_t>(row)].move,
                                                                 cursor.shownBoard().size);
    return isOfShape_ && !browser_.hasRegion()
               ? asTheGamePlays(move, *cursor.position(), cursor.game().tree, cursor.node())
               : move;
}

void ExplorerView::play(int row)
{
    GameCursor& cursor = browser_.cursor();
    if (const auto move = moveAt(row)) {
        // Inside a region one colour may move twice running: the other played elsewhere.
        if (move->side != cursor.position()->turn())
            cursor.play({cursor.position()->turn()});
        cursor.play(*move);
    }
}

} // namespace kifolio::ui
