#include "ui/games/collection_status.h"

#include "ui/theme/elided_label.h"
#include "ui/theme/icons.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace kifolio::ui {

CollectionStatus::CollectionStatus(Browser& browser, QWidget* parent)
    : QFrame(parent), browser_(browser), text_(new ElidedLabel), progress_(new QProgressBar),
      cancel_(new QPushButton(tr("Cancel"))), reload_(new QPushButton(tr("Reload"))), offer_(new QPushButton),
      dismiss_(new QToolButton)
{
    setObjectName("collectionStatus");
    text_->setObjectName("statusText");
    progress_->setAccessibleName(tr("Progress"));
    progress_->setRange(0, 1000);
    progress_->setMinimumWidth(80);
    progress_->setMaximumWidth(240);
    cancel_->setObjectName("cancelTask");
    cancel_->setFlat(true);
    reload_->setObjectName("reload");
    reload_->setFlat(true);
    offer_->setObjectName("offer");
    offer_->setFlat(true);
    dismiss_->setIcon(icon("close"));
    dismiss_->setAccessibleName(tr("Dismiss"));
    dismiss_->setToolTip(tr("Dismiss"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 2, 8, 2);
    row->setSpacing(8);
    for (QWidget* part : std::initializer_list<QWidget*>{text_, progress_, cancel_, reload_, offer_, dismiss_})
        row->addWidget(part);
    row->setStretchFactor(progress_, 100);
    row->addStretch(1);

    connect(cancel_, &QPushButton::clicked, this, [this] { browser_.collection()->cancelTask(); });
    connect(reload_, &QPushButton::clicked, this, [this] { browser_.collection()->reload(); });
    connect(offer_, &QPushButton::clicked, this, [this] {
        // Accepting replaces the notice.
        const std::function<void()> accept = browser_.collection()->notice()->offer.accept;
        accept();
    });
    connect(dismiss_, &QToolButton::clicked, this, [this] { browser_.collection()->setNotice(std::nullopt); });
    connect(&browser, &Browser::statusChanged, this, &CollectionStatus::refresh);
    refresh();
}

void CollectionStatus::refresh()
{
    using Kind = Collection::Notice::Kind;
    const Collection* collection = browser_.collection();
    const QString activity = collection ? collection->activity() : QString();
    const auto notice = collection && activity.isEmpty() ? collection->notice() : std::nullopt;
    const bool isBusy = !activity.isEmpty();
    progress_->setVisible(isBusy);
    cancel_->setVisible(isBusy);
    reload_->setVisible(notice && notice->kind == Kind::NeedsReload);
    offer_->setText(notice ? notice->offer.name : QString());
    offer_->setVisible(!offer_->text().isEmpty());
    dismiss_->setVisible(notice.has_value());
    if (isBusy)
        progress_->setValue(static_cast<int>(collection->progress().fraction * progress_->maximum()));
    text_->setText(notice ? notice->text.simplified() : tr("%1…").arg(activity));
    setTextRole(text_, !notice || notice->kind == Kind::Done ? TextRole::Normal : TextRole::Warning);
    setVisible(isBusy || notice);
}

} // namespace kifolio::ui
