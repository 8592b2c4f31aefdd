#include "ui/engine/lines_view.h"

#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>

namespace kifolio::ui {
namespace {

constexpr int movesColumn = static_cast<int>(LineColumn::Moves);
constexpr int linePadding = 4;

QFont emphasised(QFont font)
{
    font.setWeight(QFont::DemiBold);
    return font;
}

} // namespace

LinesView::LinesView(const GameCursor& cursor, QWidget* parent) : QTreeWidget(parent), cursor_(cursor)
{
    setObjectName("engineLines");
    setAccessibleName(tr("Engine lines"));
    setRootIsDecorated(false);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollMode(ScrollPerPixel);
    setMinimumHeight(60);
    setColumnCount(lineColumns.size());
    for (const LineColumnSpec& spec : lineColumns) {
        const int column = static_cast<int>(spec.column);
        headerItem()->setText(column, QCoreApplication::translate("LineColumn", spec.heading));
        headerItem()->setToolTip(column, QCoreApplication::translate("LineColumn", spec.name));
        headerItem()->setTextAlignment(column, column == movesColumn ? Qt::AlignLeft : Qt::AlignRight);
    }
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setMinimumSectionSize(1);
    header()->setDefaultSectionSize(24);
    setColumnWidth(movesColumn, 1); // It stretches over whatever the figures leave.
    bindFont(this, FontRole::EngineOutput);
    // A font may change while the cursor is moving on, before these lines have been withdrawn.
    onFontsChanged(this, [this] {
        mayNarrow_ = true;
        QMetaObject::invokeMethod(this, &LinesView::showLines, Qt::QueuedConnection);
    });
}

void LinesView::setLines(std::vector<EngineLine> lines, int expected)
{
    lines_ = std::move(lines);
    expected_ = expected;
    showLines();
}

void LinesView::forgetPosition()
{
    lines_.clear();
    endWalk();
    mayNarrow_ = true;
}

void LinesView::showFigure(LineColumn column, bool isShown)
{
    setColumnHidden(static_cast<int>(column), !isShown);
    mayNarrow_ = true;
    showLines();
}

void LinesView::showLines()
{
    if (walk_)
        return;
    while (topLevelItemCount() > std::ssize(lines_))
        delete topLevelItem(topLevelItemCount() - 1);
    rows_.clear();
    for (const EngineLine& line : lines_) {
        const int row = static_cast<int>(rows_.size());
        rows_.push_back({line.moves, moveTexts(line.moves, cursor_, showsFigurines())});
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        for (int column = 0; column < movesColumn; ++column)
            item->setText(column, figureText(line, static_cast<LineColumn>(column)));
        item->setText(movesColumn, rows_.back().texts.join(' '));
    }
    // Within one position the columns only grow, so that the moves do not dance.
    const QFontMetrics metrics(emphasised(font()));
    for (int column = 0; column < movesColumn; ++column) {
        // The style keeps room for a sort arrow beside each heading, and leaves it out of the size hint.
        int width = metrics.horizontalAdvance(headerItem()->text(column)) + 4 * linePadding;
        if (column == static_cast<int>(LineColumn::Score))
            width = std::max(width, metrics.horizontalAdvance("≥+0.00"));
        for (int row = 0; row < topLevelItemCount(); ++row)
            width = std::max(width, metrics.horizontalAdvance(topLevelItem(row)->text(column)));
        const bool narrows = mayNarrow_ && !rows_.empty();
        setColumnWidth(column, std::max({width + 2 * linePadding, header()->sectionSizeHint(column),
                                         narrows ? 0 : columnWidth(column)}));
    }
    mayNarrow_ &= rows_.empty();
    fitRows();
}

void LinesView::fitRows()
{
    constexpr int mostTextLines = 4;
    constexpr int narrowestMoves = 120;
    isStacked_ = viewport()->width() - header()->sectionPosition(movesColumn) < narrowestMoves;
    headerItem()->setText(
        movesColumn, isStacked_ ? QString() : QCoreApplication::translate("LineColumn", lineColumns.back().heading));
    const int share = (height() - header()->sizeHint().height()) / std::max(expected_, 1) - 2 * linePadding;
    const int rowHeight =
        std::clamp(share / textHeight(), isStacked_ ? 2 : 1, mostTextLines) * textHeight() + 2 * linePadding;
    for (int row = 0; row < topLevelItemCount(); ++row)
        topLevelItem(row)->setSizeHint(0, {0, rowHeight});
    viewport()->update();
}

void LinesView::resizeEvent(QResizeEvent* event)
{
    QTreeWidget::resizeEvent(event);
    fitRows();
}

QList<QRect> LinesView::moveRects(int row) const
{
    QRect cell = visualRect(model()->index(row, movesColumn));
    if (isStacked_)
        cell.setCoords(-horizontalOffset(), cell.top() + textHeight(), viewport()->width() - horizontalOffset(),
                       cell.bottom());
    cell.adjust(linePadding + 2, linePadding, 0, 0);
    QList<QRect> rects;
    QPoint next = cell.topLeft();
    for (const QString& text : rows_[row].texts) {
        const QFontMetrics metrics(rects.isEmpty() ? emphasised(font()) : font());
        QRect rect(next, QSize(metrics.horizontalAdvance(text + ' ') + 1, textHeight()));
        if (rect.right() > cell.right() && rect.left() > cell.left())
            rect.moveTopLeft({cell.left(), rect.bottom() + 1});
        if (rect.bottom() > cell.bottom() && !rects.isEmpty())
            break;
        rects.append(rect);
        next = rect.topRight() + QPoint(1, 0);
    }
    return rects;
}

void LinesView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const int row = index.row();
    if (row >= std::ssize(rows_))
        return;
    painter->save();
    if (hasFocus() && currentIndex().row() == row)
        painter->fillRect(option.rect, theme().hover);
    painter->fillRect(QRect(option.rect.bottomLeft(), option.rect.bottomRight()), theme().divider);
    for (int column = 0; column < movesColumn; ++column) {
        if (isColumnHidden(column))
            continue;
        const bool isScore = column == static_cast<int>(LineColumn::Score);
        QRect cell = visualRect(index.siblingAtColumn(column)).adjusted(0, linePadding, -linePadding, 0);
        cell.setHeight(textHeight());
        painter->setFont(isScore ? emphasised(font()) : font());
        painter->setPen(isScore ? theme().text : theme().secondary);
        painter->drawText(cell, Qt::AlignRight | Qt::AlignVCenter, topLevelItem(row)->text(column));
    }
    painter->setRenderHint(QPainter::Antialiasing);
    const QList<QRect> rects = moveRects(row);
    for (int i = 0; i < rects.size(); ++i) {
        const bool isShown = walk_ && walk_->row == row && walk_->last == i;
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme().accent);
        if (isShown)
            painter->drawRoundedRect(rects[i], 3, 3);
        painter->setFont(i == 0 ? emphasised(font()) : font());
        painter->setPen(isShown ? theme().onAccent : theme().text);
        painter->drawText(rects[i], Qt::AlignCenter, rows_[row].texts[i]);
    }
    painter->restore();
}

std::vector<Move> LinesView::lineAt(QPoint point) const
{
    const QModelIndex index = indexAt(point);
    return index.isValid() ? rows_[index.row()].moves : std::vector<Move>();
}

std::vector<Move> LinesView::currentLine() const
{
    return currentIndex().isValid() ? rows_[currentIndex().row()].moves : std::vector<Move>();
}

int LinesView::nearestMove(int row, QPoint point) const
{
    const QList<QRect> rects = moveRects(row);
    const auto distance = [point](const QRect& rect) {
        return std::pair(std::max({rect.top() - point.y(), point.y() - rect.bottom(), 0}),
                         std::max({rect.left() - point.x(), point.x() - rect.right(), 0}));
    };
    return static_cast<int>(std::ranges::min_element(rects, {}, distance) - rects.begin());
}

void LinesView::mousePressEvent(QMouseEvent* event)
{
    endWalk();
    const QModelIndex index = indexAt(event->pos());
    if (event->button() != Qt::LeftButton || !index.isValid())
        return;
    walk_ = Walk{.row = index.row(), .beganOnFirst = moveRects(index.row()).front().contains(event->pos())};
    walkTo(nearestMove(index.row(), event->pos()));
}

void LinesView::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void LinesView::mouseMoveEvent(QMouseEvent* event)
{
    if (walk_)
        walkTo(nearestMove(walk_->row, event->pos()));
}

void LinesView::wheelEvent(QWheelEvent* event)
{
    // The wheel reaches the moves for which there is no room.
    if (!walk_)
        QTreeWidget::wheelEvent(event);
    else if (event->angleDelta().y() != 0)
        walkTo(walk_->last + (event->angleDelta().y() < 0 ? 1 : -1));
}

void LinesView::walkTo(int index)
{
    const std::vector<Move>& moves = rows_[walk_->row].moves;
    walk_->last = std::clamp(index, 0, static_cast<int>(moves.size()) - 1);
    walk_->hasLeftFirst |= walk_->last > 0;
    viewport()->update();
    emit walked({moves.begin(), moves.begin() + walk_->last + 1});
}

void LinesView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!walk_)
        return;
    const bool isClick = !walk_->hasLeftFirst && moveRects(walk_->row).front().contains(event->pos());
    const bool plays = walk_->beganOnFirst && (autoExtends_ ? viewport()->rect().contains(event->pos()) : isClick);
    std::vector<Move> moves = rows_[walk_->row].moves;
    moves.resize(walk_->last + 1);
    endWalk();
    if (plays)
        emit played(moves);
}

void LinesView::endWalk()
{
    if (std::exchange(walk_, std::nullopt))
        emit walked({});
    showLines();
}

void LinesView::keyPressEvent(QKeyEvent* event)
{
    const std::vector<Move> line = currentLine();
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !line.empty())
        emit played({line.front()});
    else
        QTreeWidget::keyPressEvent(event);
}

} // namespace kifolio::ui
