#include "ui/training/progress_view.h"

#include "ui/collection/display_text.h"
#include "ui/theme/elided_label.h"
#include "ui/training/action_button.h"
#include "ui/training/progress_chart.h"
#include "ui/training/progress_keeper.h"

#include <QGridLayout>
#include <QSpinBox>

namespace kifolio::ui {
namespace {

QString totalsText(const db::ProgressFile::Summary& summary)
{
    if (summary.days.empty())
        return ProgressView::tr(
            "Open problems, a repertoire or a joseki tree and train it. What you answer comes back here.");
    int right = 0;
    int all = 0;
    for (const auto& [day, counts] : summary.days) {
        right += counts.right;
        all += counts.right + counts.missed;
    }
    return ProgressView::tr("Cards: %1. Right answers: %2 of %3.")
        .arg(countText(summary.cards), countText(right), countText(all));
}

QLayout* makeLimitRow(ProgressKeeper& progress, QPushButton* review)
{
    auto* limit = new QSpinBox;
    limit->setObjectName("dailyLimit");
    limit->setRange(1, 9999);
    limit->setValue(progress.dailyLimit());
    QObject::connect(limit, &QSpinBox::valueChanged, &progress, &ProgressKeeper::setDailyLimit);
    auto* label = new QLabel(ProgressView::tr("Cards a &day, at most:"));
    label->setBuddy(limit);
    auto* row = new QHBoxLayout;
    row->addWidget(review);
    row->addStretch();
    row->addWidget(label);
    row->addWidget(limit);
    return row;
}

} // namespace

ProgressView::ProgressView(ProgressKeeper& progress, QAction& review, const QList<QAction*>& others, QWidget* parent)
    : QWidget(parent)
{
    setObjectName("progress");
    setAccessibleName(tr("Training progress"));
    setFocusPolicy(Qt::StrongFocus);
    auto* due = new QLabel;
    due->setObjectName("progress.due");
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.8);
    large.setWeight(QFont::DemiBold);
    due->setFont(large);
    auto* totals = new ElidedLabel(TextRole::Secondary);
    totals->setObjectName("progress.totals");
    const auto showCounts = [&progress, due, totals] {
        const int cards = progress.summary().dueNow;
        due->setText(cards == 0   ? tr("Nothing is due")
                     : cards == 1 ? tr("1 card is due")
                                  : tr("%1 cards are due").arg(countText(cards)));
        totals->setText(totalsText(progress.summary()));
    };
    connect(&progress, &ProgressKeeper::summaryChanged, this, showCounts);
    showCounts();

    QPushButton* start = makeActionButton(review, tr("Review"));
    start->setDefault(true);
    auto* ways = new QGridLayout;
    for (int at = 0; QAction * way : others) {
        ways->addWidget(makeActionButton(*way), at / 3, at % 3);
        ++at;
    }
    auto* content = new QWidget;
    content->setMaximumSize(880, 600);
    auto* column = new QVBoxLayout(content);
    column->setSpacing(8);
    column->addWidget(due);
    column->addWidget(totals);
    column->addLayout(makeLimitRow(progress, start));
    column->addSpacing(16);
    column->addWidget(new ProgressChart(progress), 1);
    column->addSpacing(16);
    column->addLayout(ways);
    (new QHBoxLayout(this))->addWidget(content);
}

} // namespace kifolio::ui
