#include "ui/book/report_dialog.h"

#include "core/repertoire/preparation.h"
#include "ui/book/book_form.h"
#include "ui/collection/browser.h"
#include "ui/collection/display_text.h"
#include "ui/document/game_cursor.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

namespace kifolio::ui {

QString shareText(double share)
{
    if (share > 0 && share < 0.0005)
        return ReportDialog::tr("<%L1%").arg(0.1);
    return ReportDialog::tr("%L1%").arg(100 * share, 0, 'f', share > 0 && share < 0.0995 ? 1 : 0);
}

QString scoreText(const GameTally& games, Side side)
{
    const auto score = repertoire::scoreOf(games, side);
    return score ? ReportDialog::tr("%1%").arg(qRound(*score)) : QString();
}

void setUpLineTable(QTreeWidget& table, const char* name, const QString& purpose, const QStringList& headings,
                    int numbers)
{
    table.setObjectName(name);
    table.setAccessibleName(purpose);
    table.setHeaderLabels(headings);
    table.setUniformRowHeights(true);
    table.setRootIsDecorated(false);
    table.setIndentation(14);
    // The end of a line is what tells it from the others.
    table.setTextElideMode(Qt::ElideLeft);
    // A header's own hint leaves out the padding and the room for an arrow that the style sheet gives it.
    const QFontMetrics metrics = table.fontMetrics();
    for (int column = 0; column < headings.size(); ++column)
        table.headerItem()->setSizeHint(column,
                                        {metrics.horizontalAdvance(headings[column]) + 32, metrics.height() + 12});
    table.header()->setStretchLastSection(false);
    table.header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table.header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = table.columnCount() - numbers; column < table.columnCount(); ++column)
        table.headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
}

QTreeWidgetItem* makeLineRow(const QTreeWidget& table, const QStringList& cells)
{
    auto* item = new QTreeWidgetItem(cells);
    item->setToolTip(0, plainToolTip(cells.front()));
    for (int column = 0; column < cells.size(); ++column)
        item->setData(column, Qt::TextAlignmentRole, table.headerItem()->data(column, Qt::TextAlignmentRole));
    return item;
}

ReportDialog::ReportDialog(Browser& browser, const QString& title, QWidget* parent)
    : QDialog(parent), browser_(browser), controls_(new QHBoxLayout),
      summary_(makeParagraph("summary", TextRole::Normal)), body_(new QVBoxLayout),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Close))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    buttons_->button(QDialogButtonBox::Close)->setAutoDefault(false);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* progress = new QProgressBar;
    progress->setAccessibleName(tr("Progress"));
    progress->hide();
    connect(&work_, &JobSlot::progressed, progress,
            [progress](Progress made) { progress->setValue(qRound(100 * made.fraction)); });
    connect(&work_, &JobSlot::runningChanged, progress, [this, progress] {
        progress->setValue(0);
        progress->setVisible(work_.isRunning());
    });
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(16, 16, 16, 16);
    page->setSpacing(8);
    page->addLayout(controls_);
    page->addWidget(summary_);
    page->addWidget(progress);
    page->addLayout(body_, 1);
    page->addWidget(buttons_);
    // In the lower right corner, where it leaves the board and the top of the notation and the explorer in view.
    const QRect window = parent->window()->geometry();
    resize(std::clamp(window.width() - 660, 560, 760), std::clamp(window.height() * 58 / 100, 400, 640));
    move(window.bottomRight() - QPoint(width() + 8, height() + 32));
}

void ReportDialog::setSummary(const QString& text, bool isProblem)
{
    summary_->setText(text);
    setTextRole(summary_, isProblem ? TextRole::Error : TextRole::Normal);
}

void ReportDialog::showOnBoard(const Rules& rules, const openings::Way& way)
{
    browser_.showOtherGame(gameOf(rules, way));
    browser_.cursor().toEnd();
}

} // namespace kifolio::ui
