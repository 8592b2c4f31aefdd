#include "ui/explorer/tablebase_view.h"

#include "core/study/xgf.h"
#include "ui/collection/display_text.h"
#include "ui/commands/form_parts.h"
#include "ui/document/game_cursor.h"
#include "ui/engine/engine_roster.h"
#include "ui/explorer/move_table.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace kifolio::ui {
namespace {

using tablebase::RatedMove;
using tablebase::Verdict;

enum TablebaseColumn { RatedMoveColumn, VerdictColumn, ZeroingColumn };

QString verdictText(const RatedMove& rated)
{
    switch (rated.verdict) {
    case Verdict::Win: return rated.mates ? TablebaseView::tr("Mate") : TablebaseView::tr("Win");
    case Verdict::CursedWin: return TablebaseView::tr("Draw (win too slow)");
    case Verdict::Draw: return TablebaseView::tr("Draw");
    case Verdict::BlessedLoss: return TablebaseView::tr("Draw (fifty moves save it)");
    case Verdict::Loss: return TablebaseView::tr("Loss");
    }
    return {};
}

QString tablebaseSummary(const RatedMove& best)
{
    if (best.verdict != Verdict::Win && best.verdict != Verdict::Loss)
        return TablebaseView::tr("Tablebase: a draw");
    return (best.verdict == Verdict::Win) == (best.move.side == Side::White)
               ? TablebaseView::tr("Tablebase: White wins")
               : TablebaseView::tr("Tablebase: Black wins");
}

} // namespace

TablebaseView::TablebaseView(GameCursor& cursor, QWidget* parent)
    : QWidget(parent), cursor_(cursor), summary_(makeParagraph("tablebaseSummary", TextRole::Normal)),
      table_(new MoveTable({tr("Move"), tr("Result"), tr("DTZ")}, VerdictColumn))
{
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    summary_->setContentsMargins(8, 4, 8, 2);
    table_->setObjectName("tablebaseMoves");
    table_->setAccessibleName(tr("The result of each move by the tablebases"));
    table_->headerItem()->setToolTip(VerdictColumn, tr("For the side that moves, with best play"));
    table_->headerItem()->setToolTip(ZeroingColumn, tr("Plies to the next capture, pawn move or mate"));
    table_->headerItem()->setTextAlignment(ZeroingColumn, Qt::AlignRight | Qt::AlignVCenter);
    table_->setColumnWidth(RatedMoveColumn, fontMetrics().horizontalAdvance("exd8=Q+") + 24);
    table_->setColumnWidth(ZeroingColumn, fontMetrics().horizontalAdvance("8888") + 24);
    connect(table_, &MoveTable::rowChosen, this, &TablebaseView::play);
    connect(table_, &MoveTable::rowHovered, this,
            [this](std::optional<int> row) { emit moveHovered(row ? moveAt(*row) : std::nullopt); });

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(0, 0, 0, 8);
    page->setSpacing(0);
    page->addWidget(summary_);
    page->addWidget(table_, 1);
    connect(&cursor, &GameCursor::positionChanged, this, &TablebaseView::lookUp);
    connect(&EngineRoster::instance(), &EngineRoster::changed, this, &TablebaseView::lookUp);
    hide();
    lookUp();
}

void TablebaseView::lookUp()
{
    moves_.clear();
    const Position* position = cursor_.position();
    const std::string& path = EngineRoster::instance().syzygyPath();
    if (path.empty() || !position || !tablebase::isFor(position->rules()) ||
        position->setup().men.size() > tablebase::mostMenEver || hidesChildMoves(cursor_.fileInfo().type)) {
        probing_.abandon();
        return showMoves({});
    }
    const auto rate = [folders = path, at = std::shared_ptr(position->clone())](const Job&) {
        return tablebase::open(folders).map([&](int) { return tablebase::rateMoves(*at); });
    };
    probing_.start(rate, [this](const Result<std::vector<RatedMove>>& moves) { showMoves(moves); });
}

void TablebaseView::showMoves(const Result<std::vector<RatedMove>>& moves)
{
    moves_ = moves.value_or(std::vector<RatedMove>());
    const bool hasNews = !moves || !moves_.empty();
    if (!hasNews && isHidden())
        return;
    table_->clear();
    QFont strong = table_->font();
    strong.setWeight(QFont::DemiBold);
    for (const RatedMove& rated : moves_) {
        const bool hasDistance = rated.pliesToZeroing && rated.verdict != Verdict::Draw;
        auto* item =
            new QTreeWidgetItem(table_, {cursor_.shownLabel(rated.move, *cursor_.position()), verdictText(rated),
                                         hasDistance ? QString::number(*rated.pliesToZeroing) : QString()});
        item->setFont(RatedMoveColumn, strong);
        if (rated.verdict == moves_.front().verdict)
            item->setFont(VerdictColumn, strong);
        item->setTextAlignment(ZeroingColumn, Qt::AlignRight | Qt::AlignVCenter);
    }
    if (table_->hasFocus())
        table_->setCurrentItem(table_->topLevelItem(0));
    setTextRole(summary_, moves ? TextRole::Normal : TextRole::Warning);
    summary_->setText(!moves           ? errorText(moves.error())
                      : moves_.empty() ? QString()
                                       : tablebaseSummary(moves_.front()));
    table_->setVisible(!moves_.empty());
    setVisible(hasNews);
    emit shownChanged();
}

std::optional<Move> TablebaseView::moveAt(int row) const
{
    return row >= 0 && row < std::ssize(moves_) ? std::optional(moves_[row].move) : std::nullopt;
}

void TablebaseView::play(int row)
{
    if (const auto move = moveAt(row))
        cursor_.play(*move);
}

} // namespace kifolio::ui
