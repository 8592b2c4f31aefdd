#include "ui/library/review_dialog.h"

#include "ui/commands/form_parts.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QTreeView>
#include <QVBoxLayout>

namespace kifolio::ui {

ReviewDialog::ReviewDialog(Browser& browser, const QString& title, QWidget* parent)
    : QDialog(parent), browser_(browser), page_(new QVBoxLayout(this)),
      summary_(makeParagraph("summary", TextRole::Normal, tr("Looking…"))), table_(new QTreeView),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Close))
{
    setWindowTitle(title);
    table_->setAccessibleName(title);
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    page_->setContentsMargins(16, 16, 16, 16);
    page_->setSpacing(8);
    page_->addWidget(summary_);
    page_->addWidget(table_, 1);
    page_->addWidget(buttons_);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&loading_, &JobSlot::progressed, this,
            [this](Progress progress) { setSummary(tr("Looking… %1%").arg(qRound(100 * progress.fraction))); });
    resize(1000, 480);
}

void ReviewDialog::setSummary(const QString& text)
{
    summary_->setText(text);
}

} // namespace kifolio::ui
