#include "ui/book/repertoire_actions.h"

#include "core/openings/book_file.h"
#include "ui/book/book_form.h"
#include "ui/book/book_session.h"
#include "ui/book/departures_dialog.h"
#include "ui/book/prepare_dialog.h"
#include "ui/book/report_dialog.h"
#include "ui/collection/browser.h"
#include "ui/collection/display_text.h"
#include "ui/collection/file_choice.h"
#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"
#include "ui/document/game_text.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace kifolio::ui {

std::vector<std::filesystem::path> repertoireFiles(const QSettings& settings, Side side)
{
    std::vector<std::filesystem::path> files;
    for (const RepertoireMark& mark : markedRepertoires(settings)) {
        if (mark.side == side)
            files.push_back(toPath(mark.path));
    }
    return files;
}

RepertoireActions::RepertoireActions(Browser& browser, const BookSession& session, QSettings& settings, QWidget& window)
    : QObject(&window), browser_(browser), session_(session), settings_(settings), window_(window)
{
    const auto add = [&](const char* id, const QString& text, auto run) {
        QAction* action = makeAction(this, id, text);
        connect(action, &QAction::triggered, this, run);
        return action;
    };
    add("repertoire.manage", tr("M&y Repertoires…"), &RepertoireActions::manage);
    QAction* departures = add("repertoire.departures", tr("W&ho Left the Repertoire…"),
                              [this] { showReport(*new DeparturesDialog(browser_, settings_, &window_)); });
    QAction* prepare = add("repertoire.prepare", tr("&Prepare for an Opponent…"), [this] {
        auto* dialog = new PrepareDialog(browser_, settings_, &window_);
        connect(dialog, &PrepareDialog::saved, this, &RepertoireActions::preparationSaved);
        connect(dialog, &PrepareDialog::sideTaken, this, &RepertoireActions::sideTaken);
        connect(dialog, &PrepareDialog::lineAdded, this, &RepertoireActions::load);
        connect(dialog, &PrepareDialog::drillRequested, this, &RepertoireActions::drillRequested);
        connect(dialog, &PrepareDialog::printRequested, this, &RepertoireActions::printRequested);
        showReport(*dialog);
    });
    const auto follow = [this, departures, prepare] {
        const Rules* rules = browser_.cursor().game().info.rules;
        prepare->setEnabled(rules && browser_.filter());
        departures->setEnabled(prepare->isEnabled() && browser_.collection()->isIdle() && !browser_.isSearching());
        if (rules && !(rules_ && openings::covers(*rules_, rules))) {
            rules_ = rules;
            load();
        }
    };
    connect(&browser, &Browser::statusChanged, this, follow);
    connect(&browser.cursor(), &GameCursor::gameChanged, this, follow);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &RepertoireActions::load);
    follow();
}

void RepertoireActions::load()
{
    const std::vector<RepertoireMark> marks = markedRepertoires(settings_);
    // A file that is saved is replaced by another, which has to be watched anew.
    if (!watcher_.files().isEmpty())
        watcher_.removePaths(watcher_.files());
    for (const RepertoireMark& mark : marks) {
        if (QFileInfo::exists(mark.path) && !watcher_.files().contains(mark.path))
            watcher_.addPath(mark.path);
    }
    if (!rules_ || (marks.empty() && repertoires_.empty()))
        return;
    const auto read = [marks, rules = rules_](const Job& job) {
        std::map<Side, std::vector<openings::Book>> books;
        QMap<QString, QString> faults;
        for (const RepertoireMark& mark : marks) {
            if (const auto file = openings::openBook(toPath(mark.path), job))
                books[mark.side].push_back(file->book);
            else
                faults[mark.path] = fromUtf8(file.error().message).remove(mark.path + ": ");
        }
        std::vector<repertoire::Repertoire> made;
        made.reserve(books.size());
        for (const auto& [side, ofSide] : books)
            made.emplace_back(*rules, side, ofSide);
        return std::pair(made, faults);
    };
    loading_.start(read, [this](auto loaded) {
        std::tie(repertoires_, faults_) = std::move(loaded);
        emit changed();
    });
}

void RepertoireActions::showReport(QWidget& report)
{
    for (QTreeWidget* list : report.findChildren<QTreeWidget*>())
        emit listOpened(*list);
    report.show();
}

std::optional<MoveRemark> RepertoireActions::remarkOn(const Move& move) const
{
    const GameCursor& cursor = browser_.cursor();
    std::optional<MoveRemark> remark;
    for (const repertoire::Repertoire& one : repertoires_) {
        if (!cursor.position() || !openings::covers(one.rules(), cursor.game().info.rules) ||
            !one.holds(*placeAfter(one.rules(), openings::wayTo(cursor.game(), cursor.node())), move))
            continue;
        const QString side = sideText(&one.rules(), one.side());
        if (one.side() == move.side)
            return MoveRemark{"★", tr("Your move in your repertoire as %1").arg(side)};
        remark = {"☆", tr("Your repertoire as %1 expects it").arg(side)};
    }
    return remark;
}

void RepertoireActions::listMarks(QTreeWidget& table) const
{
    table.clear();
    for (const RepertoireMark& mark : markedRepertoires(settings_)) {
        const QString name = QFileInfo(mark.path).fileName();
        table.addTopLevelItem(makeLineRow(table, {faults_.contains(mark.path) ? name + ": " + faults_[mark.path] : name,
                                                  mark.side == Side::White ? tr("White") : tr("Black")}));
        table.topLevelItem(table.topLevelItemCount() - 1)->setToolTip(0, plainToolTip(mark.path));
    }
}

void RepertoireActions::manage()
{
    auto* dialog = new ReportDialog(browser_, tr("My Repertoires"), &window_);
    const QString purpose =
        tr("Any game file or book can be your repertoire for a colour. The explorer marks your moves "
           "with ★, and those that you expect with ☆.");
    dialog->setSummary(purpose);
    auto* table = new QTreeWidget;
    setUpLineTable(*table, "repertoires", tr("Your repertoires"), {tr("File"), tr("I play it as")}, 0);
    table->setTextElideMode(Qt::ElideRight);
    const bool hasGameFile = browser_.collection() && openings::isTreePath(toPath(browser_.collection()->path()));
    auto* path = new QLineEdit(!session_.path().isEmpty() ? session_.path()
                               : hasGameFile              ? browser_.collection()->path()
                                                          : QString());
    dialog->body().addWidget(table);
    dialog->body().addLayout(makeBookRow(*path, *dialog, BookPath::Existing));
    const auto mark = [this, table](const RepertoireMark& chosen, bool isMarked) {
        setMarked(settings_, chosen, isMarked);
        listMarks(*table);
        load();
    };
    const auto addButton = [dialog](const char* name, const QString& text, auto run) {
        QPushButton* button = dialog->buttons().addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, dialog, run);
        return button;
    };
    for (const Side side : {Side::White, Side::Black}) {
        const bool isWhite = side == Side::White;
        addButton(isWhite ? "addWhite" : "addBlack", isWhite ? tr("Add as &White") : tr("Add as B&lack"), [=] {
            const QFileInfo file(typedPath(path->text(), ".pgn"));
            dialog->setSummary(file.isFile() ? purpose : tr("Name a game file or a book below."), !file.isFile());
            if (file.isFile())
                mark({file.canonicalFilePath(), side}, true);
        });
    }
    QPushButton* remove = addButton("remove", tr("&Unmark"), [this, table, mark] {
        const std::vector<RepertoireMark> marks = markedRepertoires(settings_);
        if (const int row = table->currentIndex().row(); row >= 0 && row < std::ssize(marks))
            mark(marks[row], false);
    });
    remove->setEnabled(false);
    connect(table, &QTreeWidget::currentItemChanged, remove,
            [remove](const QTreeWidgetItem* item) { remove->setEnabled(item); });
    connect(this, &RepertoireActions::changed, table, [this, table] { listMarks(*table); });
    listMarks(*table);
    dialog->resize(dialog->width(), 360);
    dialog->open();
    path->setFocus();
}

} // namespace kifolio::ui
