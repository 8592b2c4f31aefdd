#include "ui/library/library_actions.h"

#include "db/compaction.h"
#include "db/import.h"
#include "db/upkeep.h"
#include "ui/collection/display_text.h"
#include "ui/collection/file_choice.h"
#include "ui/commands/actions.h"
#include "ui/commands/dialogs.h"
#include "ui/commands/question.h"
#include "ui/document/game_cursor.h"
#include "ui/games/game_table.h"
#include "ui/library/duplicates_dialog.h"
#include "ui/library/problems_dialog.h"
#include "ui/library/spellings_dialog.h"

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
    forLibraries_ = {
        add("library.addFiles", tr("&Add Files…"), {QKeySequence("Ctrl+Shift+I")},
            [this] { addFiles(chooseGameFiles(&window_, tr("Add Files"))); }),
        add("library.addFolder", tr("Add a &Folder…"), {},
            [this] { addFiles({chooseFolder(&window_, tr("Add a Folder"))}); }),
        add("library.spellings", tr("Player &Spellings…"), {},
            [this] { showDialog<SpellingsDialog>(browser_, &window_); }),
        add("library.compact", tr("Rec&laim Space"), {}, [this] { compact(); }),
        add("library.verify", tr("&Check and Repair"), {}, [this] { browser_.collection()->checkAndRepair(); })};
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
        for (const std::string& cause : report->unreadable)
            parts += tr("Could not be read: %1.").arg(fromUtf8(cause));
        if (!passedOver.isEmpty())
            parts += tr("Passed over (%1): %2").arg(countText(passedOver.size()), passedOver.mid(0, 10).join("; "));
        return parts.join(' ');
    };
    browser_.collection()->runImport(tr("Adding games"), import);
}

void LibraryActions::confirmDeletion()
{
    const db::GameSet games(table_.selectedGames());
    auto* question = new Question(
        tr("Delete Games"),
        tr("Delete %1 from “%2”? This cannot be undone.").arg(gamesText(games.size()), browser_.collection()->title()),
        {}, window_);
    QPushButton* confirm = question->addButton(tr("&Delete"), QMessageBox::DestructiveRole);
    confirm->setObjectName("delete");
    question->setDefaultButton(QMessageBox::Cancel);
    connect(confirm, &QPushButton::clicked, browser_.collection(), [this, collection = browser_.collection(), games] {
        const auto clearBoard = [this, collection, games] {
            const std::optional<db::GameId> shown = browser_.state().game;
            const Rules* rules = browser_.cursor().game().info.rules;
            if (browser_.collection() == collection && shown && games.contains(*shown) && rules &&
                !browser_.cursor().document()->isModified())
                browser_.showOtherGame(newGame(*rules));
        };
        collection->run(
            tr("Deleting"),
            [games](const db::Library& library, const Job& job) {
                return db::deleteGames(library, games, job).map([&] {
                    return tr("Deleted %1.").arg(gamesText(games.size()));
                });
            },
            clearBoard);
    });
    question->open();
}

void LibraryActions::compact()
{
    browser_.collection()->run(tr("Reclaiming space"), [](const db::Library& library, const Job& job) {
        return db::compact(library, job).map([](const db::CompactionReport& report) {
            const auto size = [](std::uint64_t bytes) {
                return QLocale().formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeSIFormat);
            };
            return report.bytesAfter < report.bytesBefore && size(report.bytesAfter) != size(report.bytesBefore)
                       ? tr("The library has shrunk from %1 to %2.")
                             .arg(size(report.bytesBefore), size(report.bytesAfter))
                       : tr("There was little or no space to reclaim.");
        });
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
