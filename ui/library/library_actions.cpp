#include "ui/library/library_actions.h"

#include "db/import.h"
#include "db/upkeep.h"
#include "db/verify.h"
#include "ui/collection/display_text.h"
#include "ui/collection/file_choice.h"
#include "ui/commands/actions.h"
#include "ui/commands/dialogs.h"
#include "ui/games/game_table.h"
#include "ui/library/duplicates_dialog.h"
#include "ui/library/problems_dialog.h"
#include "ui/library/spellings_dialog.h"

#include <QMessageBox>
#include <QPushButton>

namespace kifolio::ui {

LibraryActions::LibraryActions(Browser& browser, GameTable& table, QWidget& window)
    : QObject(&window), browser_(browser), table_(table), window_(window),
      skipDuplicates_(makeAction(this, "library.skipDuplicates", tr("S&kip Duplicates When Adding")))
{
    skipDuplicates_->setCheckable(true);
    const auto add = [this](const QString& id, const QString& text, const QList<QKeySequence>& keys, auto run) {
        QAction* action = makeAction(this, id, text, keys);
        connect(action, &QAction::triggered, this, run);
        return action;
    };
    delete_ = add("library.delete", tr("&Delete Selected Games…"), {QKeySequence("Shift+Del")},
                  [this] { confirmDeletion(); });
    forLibraries_ = {add("library.addFiles", tr("&Add Files…"), {QKeySequence("Ctrl+Shift+I")},
                         [this] { addFiles(chooseGameFiles(&window_, tr("Add Files"))); }),
                     add("library.addFolder", tr("Add a &Folder…"), {},
                         [this] { addFiles({chooseFolder(&window_, tr("Add a Folder"))}); }),
                     add("library.spellings", tr("Player &Spellings…"), {},
                         [this] { showDialog<SpellingsDialog>(browser_, &window_); }),
                     add("library.verify", tr("&Check and Repair"), {}, [this] { verify(); })};
    forAnyCollection_ = {
        add("library.duplicates", tr("&Review Duplicates…"), {},
            [this] { showDialog<DuplicatesDialog>(browser_, &window_); }),
        add("library.problems", tr("&Problems…"), {}, [this] { showDialog<ProblemsDialog>(browser_, &window_); })};

    connect(&browser, &Browser::statusChanged, this, &LibraryActions::enableActions);
    connect(&browser, &Browser::listingChanged, this, &LibraryActions::enableActions);
    connect(table.selectionModel(), &QItemSelectionModel::selectionChanged, this, &LibraryActions::enableActions);
    enableActions();
}

void LibraryActions::addFiles(const QStringList& paths)
{
    if (paths.value(0).isEmpty() || !browser_.collection())
        return;
    std::vector<std::filesystem::path> inputs(static_cast<std::size_t>(paths.size()));
    std::ranges::transform(paths, inputs.begin(), toPath);
    const auto import = [inputs, skip = skipDuplicates_->isChecked()](const db::Library& library,
                                                                      const Job& job) -> Result<QString> {
        QStringList passedOver;
        db::ImportOptions options{skip};
        options.onNotice = [&](const std::string& text) { passedOver += fromUtf8(text); };
        const auto report = db::importFiles(library, inputs, options, job);
        if (!report)
            return failure("{}", tr("Nothing was added. %1").arg(errorText(report.error())).toStdString());
        QStringList parts{tr("Added %1.").arg(gamesText(report->games))};
        if (report->damaged > 0)
            parts += tr("Damaged: %1.").arg(countText(report->damaged));
        if (report->duplicates > 0)
            parts += tr("Duplicates left out: %1.").arg(countText(report->duplicates));
        if (!passedOver.isEmpty())
            parts += tr("Passed over (%1): %2").arg(countText(passedOver.size()), passedOver.mid(0, 10).join("; "));
        return parts.join(' ');
    };
    browser_.collection()->runImport(tr("Adding games"), import);
}

void LibraryActions::confirmDeletion()
{
    const db::GameSet games(table_.selectedGames());
    auto* question = new QMessageBox(
        QMessageBox::NoIcon, tr("Delete Games"),
        tr("Delete %1 from “%2”? This cannot be undone.").arg(gamesText(games.size()), browser_.collection()->title()),
        QMessageBox::Cancel, &window_);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* confirm = question->addButton(tr("&Delete"), QMessageBox::DestructiveRole);
    confirm->setObjectName("delete");
    question->setDefaultButton(QMessageBox::Cancel);
    connect(confirm, &QPushButton::clicked, browser_.collection(), [collection = browser_.collection(), games] {
        collection->run(tr("Deleting"), [games](const db::Library& library, const Job& job) {
            return db::deleteGames(library, games, job).map([&] {
                return tr("Deleted %1.").arg(gamesText(games.size()));
            });
        });
    });
    question->open();
}

void LibraryActions::verify()
{
    browser_.collection()->run(tr("Checking"), [](const db::Library& library, const Job& job) -> Result<QString> {
        if (const auto verdict = db::verify(library, job); verdict && verdict->problems.empty())
            return tr("Checked %1 and found no problem.").arg(gamesText(verdict->games));
        const auto verdict = db::rebuildIndexes(library, job).and_then([&] { return db::verify(library, job); });
        if (!verdict)
            return passOn(verdict);
        if (!verdict->problems.empty())
            return tl::unexpected(Error{verdict->problems.front()});
        return tr("The indexes were faulty and have been made anew. No game was harmed.");
    });
}

void LibraryActions::enableActions()
{
    const Collection* collection = browser_.collection();
    const bool isReady = collection && collection->isIdle() && browser_.listing()->catalog;
    for (QAction* action : forLibraries_)
        action->setEnabled(isReady && collection->isLibrary());
    for (QAction* action : forAnyCollection_)
        action->setEnabled(isReady);
    // It must be at hand just when the indexes cannot be read.
    forLibraries_.last()->setEnabled(collection && collection->isIdle() && collection->isLibrary());
    delete_->setEnabled(isReady && collection->isLibrary() && table_.hasSelection());
}

} // namespace kifolio::ui
