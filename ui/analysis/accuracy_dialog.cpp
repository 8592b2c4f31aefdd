#include "ui/analysis/accuracy_dialog.h"

#include "core/analysis/engine_notes.h"
#include "ui/collection/display_text.h"
#include "ui/document/game_cursor.h"
#include "ui/document/game_text.h"
#include "ui/graph/course_text.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace kifolio::ui {
namespace {

QTreeWidget* makeReportTable(const char* name, const QString& title)
{
    auto* table = new QTreeWidget;
    table->setObjectName(name);
    table->setAccessibleName(title);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->header()->setStretchLastSection(false);
    table->header()->setTextElideMode(Qt::ElideRight);
    table->header()->setSectionResizeMode(QHeaderView::Stretch);
    return table;
}

QString percentText(double share)
{
    return QString::number(qRound(100 * share)) + '%';
}

QStringList accuracyCells(const std::optional<Accuracy>& accuracy)
{
    if (!accuracy)
        return {};
    QStringList cells{percentText(accuracy->percentage / 100)};
    for (const int count : accuracy->faults)
        cells += QString::number(count);
    return cells << QString::number(100 * accuracy->meanLoss, 'f', 1) + '%' << QString::number(accuracy->moves);
}

} // namespace

AccuracyDialog::AccuracyDialog(GameCursor& cursor, QWidget* parent)
    : QDialog(parent), cursor_(cursor), players_(new QLabel), totals_(makeReportTable("totals", tr("Totals"))),
      faults_(makeReportTable("faults", tr("Faulty moves"))), source_(new QLabel)
{
    setWindowTitle(tr("Accuracy"));
    totals_->setSelectionMode(QAbstractItemView::NoSelection);
    totals_->setFocusPolicy(Qt::TabFocus);
    totals_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    faults_->setHeaderLabels({tr("Move"), tr("Verdict"), tr("Chances lost"), tr("Evaluation")});
    for (QLabel* label : {players_, source_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    players_->setObjectName("reportPlayers");
    setTextRole(players_, TextRole::Heading);
    setTextRole(source_, TextRole::Secondary);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSpacing(12);
    layout->addWidget(players_);
    layout->addWidget(totals_);
    layout->addWidget(faults_, 1);
    layout->addWidget(source_);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(faults_, &QTreeWidget::itemSelectionChanged, this, [this] {
        for (const QTreeWidgetItem* item : faults_->selectedItems())
            cursor_.goTo(static_cast<NodeId>(item->data(0, Qt::UserRole).toUInt()));
    });
    connect(&cursor, &GameCursor::gameChanged, this, &AccuracyDialog::showGame);
    connect(&cursor, &GameCursor::gameEdited, this, &AccuracyDialog::showGame);
    showGame();
    totals_->ensurePolished();
    totals_->setFixedHeight(totals_->header()->sizeHint().height() +
                            totals_->topLevelItemCount() * totals_->sizeHintForRow(0) + 6);
    faults_->setFocus();
    resize(500, 560);
}

void AccuracyDialog::showGame()
{
    const Game& game = cursor_.game();
    const std::vector<CoursePoint> course = courseOf(game);
    const auto [first, second] = sidesInOrder(game.info.rules);
    const QStringList titles{tr("Accuracy"),    tr("Inaccuracies ?!"),   tr("Mistakes ?"),
                             tr("Blunders ??"), tr("Mean chances lost"), tr("Moves judged")};
    const QStringList left = accuracyCells(accuracyOf(course, first));
    const QStringList right = accuracyCells(accuracyOf(course, second));
    totals_->clear();
    totals_->setHeaderLabels({QString(), sideText(game.info.rules, first), sideText(game.info.rules, second)});
    players_->setText(tr("%1 – %2").arg(playerText(game.info, first), playerText(game.info, second)));
    for (qsizetype row = 0; row < titles.size(); ++row)
        new QTreeWidgetItem(totals_, {titles[row], left.value(row, "–"), right.value(row, "–")});

    const QSignalBlocker quiet(faults_);
    faults_->clear();
    for (const CoursePoint& point : course) {
        if (const auto fault = faultOf(point.loss.value_or(0))) {
            auto* item =
                new QTreeWidgetItem(faults_, {numberedMove(cursor_, point.node) + faultGlyph(*fault), faultName(*fault),
                                              percentText(*point.loss), fromUtf8(evaluationText(*point.evaluation))});
            item->setData(0, Qt::UserRole, static_cast<uint>(point.node));
        }
    }
    const auto stamp = analysisStamp(game.tree);
    source_->setText(left.isEmpty() && right.isEmpty() ? tr("This game has no evaluations. Analyze Game adds them.")
                     : stamp                           ? tr("Analyzed by %1.").arg(fromUtf8(stamp->method))
                                                       : tr("From the evaluations in the record."));
}

} // namespace kifolio::ui
