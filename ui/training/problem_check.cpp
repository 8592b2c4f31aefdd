#include "ui/training/problem_check.h"

#include "core/study/drills/card.h"
#include "ui/collection/display_text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>

namespace kifolio::ui {
namespace {

struct ProblemFault {
    std::optional<db::GameId> id;
    QString text;
};

QString faultOf(const Game& game, const ProblemSet& set)
{
    const auto problem = set.problemOf(game);
    if (!problem)
        return errorText(problem.error());
    if (!problem->hasSolution())
        return ProblemCheck::tr("No line reaches a right answer");
    if (!set.chosenConvention() && set.convention() && problem->convention() == training::Convention::MainLine)
        return ProblemCheck::tr("Nothing is marked, so the main line counts as the answer");
    return {};
}

Result<std::vector<ProblemFault>> faultsIn(const ProblemSet& set, const Job& job)
{
    std::vector<ProblemFault> faults;
    const auto check = [&](std::size_t index, const Game& game) {
        if (const QString fault = faultOf(game, set); !fault.isEmpty()) {
            const std::optional<db::GameId> id = set.id(index);
            const QString name = ProblemCheck::tr("No. %1 %2")
                                     .arg(id ? db::numberOf(*id) + 1 : 1)
                                     .arg(fromUtf8(training::titleOf(game.info)));
            faults.push_back({id, name.trimmed() + ": " + fault});
        }
        return Result<>();
    };
    return set.forEach(check, job).map([&] { return std::move(faults); });
}

} // namespace

ProblemCheck::ProblemCheck(const std::shared_ptr<const ProblemSet>& set, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Check Problems"));
    resize(560, 380);
    auto* status = new QLabel(tr("Checking…"));
    status->setObjectName("status");
    status->setTextFormat(Qt::PlainText);
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Problems that need attention"));
    list->setUniformItemSizes(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(status);
    column->addWidget(list);
    column->addWidget(buttons);

    connect(&checking_, &JobSlot::progressed, status, [status, set](Progress progress) {
        status->setText(tr("Checked %1 of %2…").arg(countText(progress.games), countText(set->size())));
    });
    checking_.start([set](const Job& job) { return faultsIn(*set, job); },
                    [this, status, list, set](const Result<std::vector<ProblemFault>>& faults) {
                        if (!faults)
                            return status->setText(errorText(faults.error()));
                        status->setText(faults->empty() ? tr("Every problem has a solution.")
                                                        : tr("To look at: %1 of %2. A double click opens one.")
                                                              .arg(countText(faults->size()), countText(set->size())));
                        list->setHidden(faults->empty());
                        if (faults->empty())
                            adjustSize();
                        for (const ProblemFault& fault : *faults)
                            list->addItem(fault.text);
                        connect(list, &QListWidget::activated, this, [this, found = *faults](const QModelIndex& row) {
                            if (const auto id = found.at(row.row()).id)
                                emit gameChosen(*id);
                            accept();
                        });
                    });
}

} // namespace kifolio::ui
