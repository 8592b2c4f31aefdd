#include "ui/book/book_table.h"

#include "ui/book/report_dialog.h"
#include "ui/collection/display_text.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QSpinBox>
#include <QStyledItemDelegate>

namespace kifolio::ui {
namespace {

constexpr int textRoleRole = Qt::UserRole;

class BookCell : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override
    {
        auto* field = new QSpinBox(parent);
        field->setObjectName("weight");
        field->setAccessibleName(BookTable::tr("Weight"));
        // A narrower range would swallow the last digit of a weight that is too great.
        field->setRange(0, INT_MAX);
        field->setButtonSymbols(QAbstractSpinBox::NoButtons);
        field->setAlignment(Qt::AlignRight);
        field->setStyleSheet("padding: 0 2px; min-height: 0");
        return field;
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override
    {
        editor->setGeometry(option.rect);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        const auto role = static_cast<TextRole>(index.siblingAtColumn(0).data(textRoleRole).toInt());
        if (role != TextRole::Normal)
            option->palette.setColor(QPalette::Text, role == TextRole::Error ? theme().error : theme().secondary);
    }
};

bool isDigitKey(const QKeyEvent& key)
{
    return key.text().size() == 1 && key.text().front().isDigit() && !(key.modifiers() & Qt::ControlModifier);
}

} // namespace

BookTable::BookTable(QWidget* parent) : QTreeWidget(parent)
{
    setObjectName("bookMoves");
    setAccessibleName(tr("The book's moves in this position"));
    setHeaderLabels({tr("Move"), tr("Weight"), tr("Share"), tr("Games"), tr("Score"), tr("Engine"), {}});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setEditTriggers(NoEditTriggers);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setItemDelegate(new BookCell(this));
    headerItem()->setToolTip(WeightColumn, tr("Click a weight to change it. A move of weight 0 is never played."));
    headerItem()->setToolTip(ShareColumn, tr("The chance that the book plays the move"));
    headerItem()->setToolTip(GamesColumn, tr("How many of the games that match the search played it"));
    headerItem()->setToolTip(ScoreColumn, tr("The mover's points in those games"));
    headerItem()->setToolTip(EngineColumn, tr("The running engine's score for White, once it has looked at the move"));
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setMinimumSectionSize(16);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(MoveColumn, QHeaderView::Stretch);
    header()->setSectionResizeMode(MenuColumn, QHeaderView::Fixed);
    setColumnWidth(MenuColumn, 22);
    for (int column = WeightColumn; column <= EngineColumn; ++column) {
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        headerItem()->setSizeHint(
            column, {fontMetrics().horizontalAdvance(headerItem()->text(column)) + 20, fontMetrics().height() + 10});
    }
    connect(this, &QTreeWidget::entered, this,
            [this](const QModelIndex& index) { emit moveHovered(rowAt(index)->move); });
    hideColumn(EngineColumn);
    connect(this, &QTreeWidget::viewportEntered, this, [this] { emit moveHovered(std::nullopt); });
}

void BookTable::setRows(std::vector<Row> rows, bool isNewPosition)
{
    const bool keepsCurrent = currentRow() && !isNewPosition;
    const openings::MoveCode current = keepsCurrent ? currentRow()->code : openings::MoveCode{};
    const auto sameFrom = std::ranges::mismatch(rows_, rows, {}, &Row::code, &Row::code).in1;
    if (isNewPosition || sameFrom != rows_.end()) {
        rows_.clear();
        clear();
    }
    rows_ = std::move(rows);
    // Once an engine has spoken the column stays, so that the others keep still.
    if (std::ranges::any_of(rows_, [](const Row& row) { return !row.engine.isEmpty(); }))
        showColumn(EngineColumn);
    for (int i = 0; i < std::ssize(rows_); ++i) {
        fill(i < topLevelItemCount() ? *topLevelItem(i) : *new QTreeWidgetItem(this), rows_[i]);
        if (!currentItem() && (keepsCurrent ? rows_[i].code == current : hasFocus()))
            setCurrentItem(topLevelItem(i));
    }
}

void BookTable::fill(QTreeWidgetItem& item, const Row& row)
{
    item.setFlags(item.flags() | Qt::ItemIsEditable);
    item.setText(MoveColumn, row.label);
    QFont strong = font();
    strong.setWeight(row.entry ? QFont::DemiBold : QFont::Normal);
    item.setFont(MoveColumn, strong);
    item.setData(MoveColumn, textRoleRole,
                 static_cast<int>(!row.move   ? TextRole::Error
                                  : row.entry ? TextRole::Normal
                                              : TextRole::Secondary));
    item.setToolTip(MoveColumn, !row.move    ? tr("This entry is not a legal move here, so it is never played.")
                                : !row.entry ? tr("Not in the book. Give it a weight to add it.")
                                             : QString());
    item.setData(WeightColumn, Qt::EditRole, row.entry ? QVariant(int{row.entry->weight}) : QVariant());
    item.setToolTip(WeightColumn,
                    row.entry && row.entry->learn != 0 ? tr("Learn value: %1").arg(row.entry->learn) : QString());
    item.setText(ShareColumn, !row.move ? tr("illegal") : row.entry ? shareText(row.share) : QString());
    item.setText(GamesColumn, row.games.games() == 0 ? QString() : countText(row.games.games()));
    item.setText(ScoreColumn, row.move ? scoreText(row.games, row.move->side) : QString());
    item.setToolTip(ScoreColumn, row.results);
    item.setText(EngineColumn, row.engine);
    item.setIcon(MenuColumn, icon("more"));
    item.setData(MenuColumn, Qt::AccessibleTextRole, tr("More"));
    for (int column = WeightColumn; column <= EngineColumn; ++column)
        item.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
}

const BookTable::Row* BookTable::rowAt(const QModelIndex& index) const
{
    return index.isValid() && index.row() < std::ssize(rows_) ? &rows_[index.row()] : nullptr;
}

void BookTable::editWeight()
{
    if (currentRow() && currentRow()->move) {
        setFocus();
        editItem(currentItem(), WeightColumn);
    }
}

void BookTable::commitData(QWidget* editor)
{
    auto* field = qobject_cast<QSpinBox*>(editor);
    const Row* row = currentRow();
    if (!field || !row || !row->move)
        return;
    field->interpretText();
    const int weight = field->value();
    // An editor commits on Enter, and again on losing the focus.
    if (weight != (row->entry ? row->entry->weight : 0) && !field->property("isTaken").toBool()) {
        field->setProperty("isTaken", true);
        emit weightEntered(*row->move, weight);
    }
}

void BookTable::choose(const Row* row)
{
    if (row && row->move)
        emit moveChosen(Move(*row->move));
}

bool BookTable::event(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        emit moveHovered(std::nullopt);
    // While the table has the focus these keys are for the book, and not for the game.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        const std::array own{Qt::Key_Delete, Qt::Key_Return, Qt::Key_Enter, Qt::Key_Up, Qt::Key_Down};
        if (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) ||
            key.keyCombination() == (Qt::CTRL | Qt::Key_Y) ||
            (!(key.modifiers() & ~Qt::KeypadModifier) && std::ranges::find(own, key.key()) != own.end()))
            event->accept();
    }
    return QTreeWidget::event(event);
}

void BookTable::keyPressEvent(QKeyEvent* event)
{
    if (state() == EditingState)
        return event->accept();
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        choose(currentRow());
    } else if (event->key() == Qt::Key_Delete) {
        emit deleteRequested();
    } else if (event->matches(QKeySequence::Undo)) {
        emit undoRequested();
    } else if (event->matches(QKeySequence::Redo) || event->keyCombination() == (Qt::CTRL | Qt::Key_Y)) {
        emit redoRequested();
    } else if (isDigitKey(*event)) {
        editWeight();
        if (QWidget* editor = indexWidget(currentIndex().siblingAtColumn(WeightColumn)))
            QCoreApplication::sendEvent(editor, event);
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

void BookTable::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid() || (event->button() != Qt::LeftButton && event->button() != Qt::RightButton))
        return;
    setCurrentIndex(index);
    if (event->button() == Qt::LeftButton && index.column() == WeightColumn)
        editWeight();
    else if (index.column() == MenuColumn)
        emit menuRequested(viewport()->mapToGlobal(visualRect(index).bottomLeft()));
    else
        choose(rowAt(index));
}

} // namespace kifolio::ui
