#include "ui/library/problems_dialog.h"

#include "ui/collection/display_text.h"
#include "ui/theme/icons.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTreeView>

namespace kifolio::ui {
namespace {

constexpr std::size_t mostProblemGames = 5000;

} // namespace

ProblemsDialog::ProblemsDialog(Browser& browser, QWidget* parent) : ReviewDialog(browser, tr("Problems"), parent)
{
    QPushButton* list = buttons().addButton(tr("&List the Damaged Games"), QDialogButtonBox::ActionRole);
    list->setEnabled(browser.overview().damagedGames > 0);
    list->setAutoDefault(false);
    connect(list, &QPushButton::clicked, this, [this, &browser] {
        browser.setQuery("is:damaged");
        accept();
    });
    connect(&table(), &QTreeView::activated, this, [this, &browser](const QModelIndex& index) {
        if (const QVariant game = index.siblingAtColumn(0).data(Qt::UserRole); game.isValid()) {
            browser.openGame(db::GameId{game.toUInt()});
            accept();
        }
    });
    loading().start(
        [library = browser.library()](const Job& job) { return db::listProblems(*library, mostProblemGames, job); },
        [this](const Result<std::vector<db::Problem>>& problems) {
            problems ? showProblems(*problems) : setSummary(errorText(problems.error()));
        });
}

void ProblemsDialog::showProblems(const std::vector<db::Problem>& problems)
{
    const Collection& collection = *browser().collection();
    const QString folder = QFileInfo(collection.path()).path() + '/';
    const auto shortened = [&](const QString& text) {
        return text.startsWith(folder) ? text.mid(folder.size()) : text;
    };
    auto* model = new QStandardItemModel(this);
    model->setHorizontalHeaderLabels({tr("Game"), tr("File"), tr("Line"), tr("Cause")});
    const auto addRow = [&](const QStringList& texts) {
        QList<QStandardItem*> cells;
        for (const QString& text : texts) {
            cells += new QStandardItem(text);
            cells.last()->setToolTip(plainToolTip(text));
        }
        model->appendRow(cells);
        return cells.first();
    };
    for (const QString& text : collection.fileProblems())
        addRow({{}, shortened(text.section(": ", 0, 0)), {}, text.section(": ", 1)});
    db::GameSet games;
    for (const db::Problem& problem : problems) {
        QStandardItem* first = addRow({countText(db::numberOf(problem.game) + 1), shortened(fromUtf8(problem.file)),
                                       QString::number(problem.line), fromUtf8(problem.reason)});
        first->setData(db::numberOf(problem.game), Qt::UserRole);
        first->setIcon(problem.isDamaged ? icon("warning") : QIcon());
        games.insert(problem.game);
    }
    table().setModel(model);
    table().header()->resizeSections(QHeaderView::ResizeToContents);
    // A header's own hint leaves out the padding that the style sheet gives it.
    for (const int column : {0, 2})
        table().setColumnWidth(column, table().columnWidth(column) + 12);
    table().setColumnWidth(1, std::min(table().columnWidth(1), width() / 3));

    const QString kept = tr("Every game is kept whole. A marked one is damaged, and can be searched up to its fault. "
                            "Double-click a row to open its game.");
    setSummary(model->rowCount() == 0 ? tr("Everything was read without a problem.")
               : games.size() < mostProblemGames
                   ? kept
                   : tr("%1 Only the first %2 are listed.").arg(kept, gamesText(mostProblemGames)));
}

} // namespace kifolio::ui
