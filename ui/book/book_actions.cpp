#include "ui/book/book_actions.h"

#include "core/openings/book_file.h"
#include "ui/book/book_form.h"
#include "ui/book/book_journal.h"
#include "ui/book/book_panel.h"
#include "ui/book/book_reports.h"
#include "ui/book/build_dialog.h"
#include "ui/collection/browser.h"
#include "ui/collection/data_folder.h"
#include "ui/collection/display_text.h"
#include "ui/collection/file_choice.h"
#include "ui/collection/new_game.h"
#include "ui/commands/actions.h"
#include "ui/commands/dialogs.h"
#include "ui/commands/form_parts.h"
#include "ui/commands/question.h"
#include "ui/document/game_cursor.h"
#include "ui/theme/icons.h"

#include <QComboBox>
#include <QEvent>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QSpinBox>

namespace kifolio::ui {
namespace {

constexpr const char* openBookKey = "books/open";

/// Returns the path that the field holds.
std::function<QString()> addOtherBook(BookForm& dialog)
{
    auto* field = new QLineEdit;
    dialog.form().addRow(BookActions::tr("Other book"), makeBookRow(*field, dialog, BookPath::Existing));
    return [field] { return typedPath(field->text(), ".bin"); };
}

QString objectionToReading(const QString& path)
{
    return QFileInfo(path).isFile() ? QString() : BookActions::tr("There is no file %1.").arg(path);
}

QString objectionToWriting(const TargetField& target, const openings::Book& book)
{
    const Result<> fits = openings::checkEnding(book.rules(), toPath(target.path()));
    return fits ? target.objection() : errorText(fits.error()) + '.';
}

} // namespace

BookActions::BookActions(Browser& browser, BookPanel& panel, QSettings& settings, QWidget& window)
    : QObject(&window), browser_(browser), session_(panel.session()), window_(window),
      menu_(new QMenu(tr("Opening &Book"), &window))
{
    menu_->setObjectName("book.menu");
    makeMenu(panel);
    panel.addButton(action("book.save"));
    menu_->setIcon(icon("more"));
    menu_->menuAction()->setIconVisibleInMenu(false);
    panel.addButton(menu_->menuAction());
    panel.offer(action("book.open"));
    panel.offer(action("book.build"));
    window.installEventFilter(this);
    connect(&panel, &BookPanel::revealRequested, this, &BookActions::revealRequested);
    connect(&session_, &BookSession::statusChanged, this, &BookActions::enableActions);
    connect(&browser, &Browser::statusChanged, this, &BookActions::enableActions);
    connect(&browser.cursor(), &GameCursor::gameChanged, this, &BookActions::enableActions);
    const auto remember = [this, &settings] { settings.setValue(openBookKey, session_.path()); };
    connect(&session_, &BookSession::bookChanged, this, remember);
    connect(&session_, &BookSession::fileUsed, this, remember);
    auto* journal = new BookJournal(dataFolder(settings) + "/unsaved-books", session_, this);
    if (journal->restore())
        QTimer::singleShot(0, this, &BookActions::revealRequested);
    else if (const QString last = settings.value(openBookKey).toString(); QFileInfo(last).isFile())
        session_.open(last);
    enableActions();
}

void BookActions::makeMenu(BookPanel& panel)
{
    const auto add = [this](const char* id, const QString& text, auto run, const QString& iconName = {}) {
        QAction* made = makeAction(this, id, text, {}, iconName);
        connect(made, &QAction::triggered, this, run);
        menu_->addAction(made);
    };
    add("book.build", tr("Save Games as &Book…"), [this] { afterSettling([this] { build(); }); });
    add("book.new", tr("&New Book"), [this] {
        afterSettling([this] {
            session_.create(*browser_.cursor().game().info.rules);
            emit revealRequested();
        });
    });
    add("book.open", tr("&Open Book…"), [this] { open(chooseBook(&window_, tr("Open Book"))); });
    add(
        "book.save", tr("&Save Book"), [this] { save({}); }, "save");
    add("book.saveAs", tr("Sa&ve Book As…"), [this] { saveAs({}, {}); });
    add("book.export", tr("&Export Book as a Game Tree…"), &BookActions::exportTree);
    add("book.close", tr("C&lose Book"), [this] { afterSettling([this] { session_.close(); }); });
    menu_->addSeparator();
    for (const char* id : {"book.addNext", "book.weight", "book.delete", "book.games", "book.undo", "book.redo"})
        menu_->addAction(panel.findChild<QAction*>(id));
    menu_->addSeparator();
    add("book.match", tr("Start an Engine Match &from This Book…"), [this] {
        const auto ask = [this] { emit matchRequested(session_.path()); };
        session_.isModified() || session_.path().isEmpty() ? save(ask) : ask();
    });
    add("book.rebuild", tr("&Rebuild Book…"), [this] {
        connect(showDialog<BuildDialog>(BuildDialog::Purpose::Rebuild, browser_, session_, &window_),
                &QDialog::accepted, this, &BookActions::revealRequested);
    });
    add("book.tree", tr("Browse Book as a &Tree…"), [this] { showBookTree(browser_, session_, &window_); });
    add("book.merge", tr("&Merge Another Book In…"), &BookActions::merge);
    add("book.compare", tr("&Compare with Another Book…"), &BookActions::compare);
    add("book.prune", tr("Pr&une Book…"), &BookActions::prune);
}

QAction* BookActions::action(const char* id) const
{
    return findChild<QAction*>(id);
}

void BookActions::enableActions()
{
    const bool hasRules = browser_.cursor().game().info.rules != nullptr;
    const bool isFree = !session_.isBusy();
    action("book.build")->setEnabled(isFree && hasRules && browser_.filter());
    action("book.new")->setEnabled(isFree && hasRules);
    action("book.open")->setEnabled(isFree);
    for (const char* id : {"book.saveAs", "book.export", "book.close", "book.match", "book.tree", "book.merge",
                           "book.compare", "book.prune"})
        action(id)->setEnabled(session_.isReady());
    action("book.save")->setEnabled(session_.isReady() && session_.isModified());
    action("book.rebuild")
        ->setEnabled(session_.isReady() && session_.recipe() &&
                     (!browser_.collection() || browser_.collection()->activity().isEmpty()));
}

void BookActions::open(const QString& path)
{
    if (path.isEmpty() || (session_.isBusy() && session_.isModified()))
        return;
    afterSettling([this, file = QFileInfo(path).absoluteFilePath()] {
        emit revealRequested();
        session_.open(file, [this] {
            if (const Rules& rules = session_.book()->rules();
                !openings::covers(rules, browser_.cursor().game().info.rules))
                browser_.showOtherGame(newGame(rules));
        });
    });
}

void BookActions::build()
{
    if (browser_.filter() && browser_.cursor().game().info.rules) {
        connect(showDialog<BuildDialog>(BuildDialog::Purpose::Create, browser_, session_, &window_), &QDialog::accepted,
                this, &BookActions::revealRequested);
    }
}

void BookActions::afterSettling(const std::function<void()>& then)
{
    if (!session_.isModified())
        return then();
    auto* question = new Question(tr("Unsaved Book"), tr("Save the changes to %1?").arg(session_.title()), {}, window_);
    question->setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    connect(
        question, &QMessageBox::finished, this,
        [this, then](int answer) {
            if (answer == QMessageBox::Save)
                save(then);
            else if (answer == QMessageBox::Discard)
                then();
        },
        Qt::QueuedConnection);
    question->open();
}

bool BookActions::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::Close || std::exchange(mayClose_, false) || !session_.isModified())
        return false;
    event->ignore();
    afterSettling([this] {
        mayClose_ = true;
        window_.close();
    });
    return true;
}

void BookActions::save(const std::function<void()>& then)
{
    if (QString objection = session_.objectionToReplacing(); session_.path().isEmpty() || !objection.isEmpty())
        return saveAs(objection, then);
    emit revealRequested();
    session_.save(session_.path(), IfExists::Replace, then);
}

void BookActions::saveAs(const QString& reason, const std::function<void()>& then)
{
    auto* dialog = new BookForm(tr("Save Book As"), tr("Save"), &window_);
    if (!reason.isEmpty())
        dialog->addNote(reason);
    const QString name = session_.path().isEmpty() ? tr("book") : QFileInfo(session_.path()).completeBaseName();
    auto* target =
        new TargetField(unusedPath(name, fromUtf8(openings::usualEnding(session_.book()->rules()))), *dialog);
    dialog->form().addRow(tr("&File"), target);
    dialog->ask([this, target, then] {
        QString objection = objectionToWriting(*target, *session_.book());
        if (objection.isEmpty()) {
            emit revealRequested();
            session_.save(target->path(), target->ifExists(), then);
        }
        return objection;
    });
}

void BookActions::exportTree()
{
    auto* dialog = new BookForm(tr("Export Book as a Game Tree"), tr("Export"), &window_);
    dialog->addNote(
        tr("All that can be reached from the start becomes one game with variations, and the weights become "
           "comments. Open Book reads it back."));
    const QString ending = fileEndingFor(newGame(session_.book()->rules()).info);
    auto* target = new TargetField(unusedPath(QFileInfo(session_.title()).completeBaseName(), ending), *dialog);
    dialog->form().addRow(tr("&File"), target);
    dialog->ask([this, target] {
        const QString path = target->path();
        QString objection = openings::isTreePath(toPath(path)) ? objectionToWriting(*target, *session_.book())
                                                               : tr("The name must be that of a game file.");
        if (objection.isEmpty()) {
            emit revealRequested();
            session_.exportTo(path, target->ifExists(), [this, path] { emit treeExported(path); });
        }
        return objection;
    });
}

void BookActions::merge()
{
    auto* dialog = new BookForm(tr("Merge Another Book In"), tr("Merge"), &window_);
    const auto other = addOtherBook(*dialog);
    auto* rule = new QComboBox;
    rule->addItems({tr("Take the moves of both, and add their weights"), tr("Keep this book's moves only")});
    dialog->form().addRow(tr("&Where both have a position"), rule);
    dialog->ask([this, other, rule] {
        QString objection =
            QFileInfo(other()) == QFileInfo(session_.path()) ? tr("That is this book.") : objectionToReading(other());
        if (objection.isEmpty()) {
            emit revealRequested();
            session_.editWhole(tr("Merge"), openings::MergeEdit{toPath(other()), static_cast<openings::MergeRule>(
                                                                                     rule->currentIndex())});
        }
        return objection;
    });
}

void BookActions::compare()
{
    auto* dialog = new BookForm(tr("Compare with Another Book"), tr("Compare"), &window_);
    dialog->ask([this, other = addOtherBook(*dialog)] {
        QString objection = objectionToReading(other());
        if (objection.isEmpty())
            showComparison(browser_, session_, other(), &window_);
        return objection;
    });
}

void BookActions::prune()
{
    auto* dialog = new BookForm(tr("Prune Book"), tr("Prune"), &window_);
    QSpinBox* weight = makeNumberField("leastWeight", openings::mostWeight, 0, tr(" or more"), tr("Any"));
    QSpinBox* share = makeNumberField("leastShare", 100, 0, tr("% or more"), tr("Any"));
    QSpinBox* plies = makeNumberField("plies", 9999, 0, {}, tr("Any"));
    setUnit(*plies, tr(" ply"), tr(" plies"));
    dialog->form().addRow(tr("Keep a &weight of"), weight);
    dialog->form().addRow(tr("Keep a &share of"), share);
    dialog->form().addRow(tr("Keep to a &depth of"), plies);
    dialog->addNote(tr("Illegal entries go too, and so does whatever cannot be reached from the start."));
    dialog->ask([=, this] {
        emit revealRequested();
        session_.editWhole(
            tr("Prune"),
            openings::PruneOptions{static_cast<openings::Weight>(weight->value()), static_cast<double>(share->value()),
                                   plies->value() == 0 ? std::nullopt : std::optional<std::uint32_t>(plies->value())});
        return QString();
    });
}

} // namespace kifolio::ui
