#include "db/export.h"
#include "ui/collection/collection.h"
#include "ui/collection/drafts.h"
#include "ui/print/passage.h"
#include "ui/training/answer_cover.h"
#include "ui/training/card_sources.h"
#include "ui/training/set_memory.h"
#include "ui/training/trainer.h"
#include "ui/tree/tree_view.h"

#include <QFileInfo>
#include <QMenu>
#include <QSettings>

// How the trainer follows the open collection, and what it remembers from one run to the next.
namespace kifolio::ui {

namespace {

/// Whether its first games are all short lines from a composed position.
bool looksLikeProblems(const ProblemSet& set)
{
    constexpr std::size_t sampleSize = 10;
    constexpr std::size_t longestLine = 40;
    for (std::size_t index = 0; index < sampleSize; ++index) {
        const Result<Game> game = set.size() < sampleSize ? failure("") : set.game(index);
        if (!game || !positionAt(*game, rootNode) || game->tree.mainLine().size() > longestLine ||
            !startsFromComposition(*game) || (!game->tree.firstChild(rootNode) && game->info.tag("MateIn").empty()) ||
            (index == 0 && fileInfoOf(game->info).type != FileType::Games))
            return false;
    }
    return true;
}

} // namespace

void Trainer::guard(QWidget& moves, BoardView& board)
{
    cover_ = new AnswerCover(browser_, *action("train.practise"), moves, board);
    menu_->insertActions(action("train.guess"), cover_->actions());
    tree_ = moves.findChild<TreeView*>();

    connect(practice_, &Practice::changed, this, &Trainer::notePractice);
    connect(practice_, &Practice::conventionChosen, this, [this](std::optional<training::Convention> chosen) {
        SetMemory(settings_, QString::fromStdString(practice_->course().set->path())).setConvention(chosen);
        showConvention();
    });
    connect(&browser_, &Browser::collectionChanged, this, &Trainer::showConvention);
    connect(&browser_, &Browser::listingChanged, this, &Trainer::followListing);
    connect(&browser_, &Browser::gameOpened, this, &Trainer::resume);

    if (settings_.value("training/isUp").toBool()) {
        toResume_ = {settings_.value("training/course").toString(), settings_.value("training/path").toString(),
                     settings_.value("training/place").toUInt()};
        if (toResume_->action == "train.practise")
            cover_->hideAnswersOf(toResume_->path);
        QMetaObject::invokeMethod(this, &Trainer::resume, Qt::QueuedConnection);
    }
}

QString Trainer::frontPath() const
{
    return browser_.collection() ? browser_.collection()->path() : QString();
}

std::shared_ptr<const ProblemSet> Trainer::problemSet(ProblemSet::Scope scope) const
{
    return std::make_shared<const ProblemSet>(browser_, scope, SetMemory(settings_, frontPath()).convention());
}

void Trainer::showConvention()
{
    tree_->setConvention(SetMemory(settings_, frontPath()).convention());
}

void Trainer::practise(ProblemSet::Scope scope, Start start)
{
    const auto set = problemSet(scope);
    Course course = problemCourse(set);
    if (start == Start::LastPosed)
        course.first = set->indexOf(SetMemory(settings_, frontPath()).lastProblem()).value_or(course.first);
    if (scope == ProblemSet::Scope::List)
        cover_->hideAnswersOf(frontPath());
    begin(std::move(course));
}

void Trainer::notePractice()
{
    const std::shared_ptr<const ProblemSet> set = practice_->course().set;
    const std::optional<db::GameId> id = set && practice_->isPosed() ? set->id(practice_->index()) : std::nullopt;
    if (!id)
        return;
    const QString path = QString::fromStdString(set->path());
    SetMemory(settings_, path).setLastProblem(*id);
    if (practice_->showsSolution() || practice_->attempt()->status() == training::Status::Right)
        cover_->showAnswer(path, *id);
}

void Trainer::followListing()
{
    Collection* collection = browser_.collection();
    if (!collection || !browser_.library() || browser_.listing()->games.empty())
        return;
    const std::shared_ptr<const db::Catalog> catalog = browser_.listing()->catalog;
    if (!collection->isPartial() && progress_.hasFile() && std::exchange(refreshedFor_, catalog).lock() != catalog) {
        progress_.run([set = problemSet(ProblemSet::Scope::Saved)](db::ProgressFile& file) {
            return refreshCardsFrom(file, *set);
        });
    }

    constexpr const char* mark = "wasOfferedForPractice";
    const bool wasOffered = collection->property(mark).toBool();
    collection->setProperty(mark, true);
    if (toResume_ && toResume_->path == collection->path())
        return resume();
    // Someone who has just made the file is its author.
    if (wasOffered || !browser_.cursor().document()->undoName().isEmpty())
        return;
    // A library or a folder holds many files, each with a type of its own.
    const bool isFile = !collection->isLibrary() && !QFileInfo(collection->path()).isDir();
    const auto peek = [set = problemSet(ProblemSet::Scope::Saved), isFile](const Job&) {
        const bool isTyped =
            isFile && db::readFileInfo(*set->library(), *set->id(0)).value_or(FileInfo{}).type == FileType::Problems;
        return std::pair(isTyped, !isTyped && looksLikeProblems(*set));
    };
    peeking_.start(peek, [this](std::pair<bool, bool> found) {
        if (found.first) {
            courseAction_ = "train.practise";
            practise(ProblemSet::Scope::List, Start::LastPosed);
        } else if (found.second) {
            offerPractice();
        }
    });
}

void Trainer::offerPractice()
{
    Collection* collection = browser_.collection();
    if (!collection || isUp_)
        return;
    const auto accept = [this] {
        courseAction_ = "train.practise";
        practise(ProblemSet::Scope::List, Start::LastPosed);
    };
    cover_->hideAnswersOf(collection->path());
    if (!collection->notice())
        collection->setNotice(Collection::Notice{
            Collection::Notice::Kind::Done, tr("These look like problems."), {tr("Solve Them"), accept}});
}

void Trainer::rememberCourse()
{
    settings_.setValue("training/isUp", isUp_);
    settings_.setValue("training/course", isPractising() ? courseAction_ : "train.progress");
    settings_.setValue("training/path", frontPath());
    settings_.setValue("training/place", static_cast<uint>(practice_->place()));
}

void Trainer::resume()
{
    if (!toResume_)
        return;
    const Resumption wanted = *toResume_;
    const QString& id = wanted.action;
    // A file that was named on the command line comes first.
    if (wanted.path != frontPath() || !action(id))
        return toResume_.reset();
    const DraftPtr shown = browser_.drafts().shown();
    const Collection* collection = browser_.collection();
    const bool needsNothing = id == "train.progress" || id == "train.review" || id == "train.repertoires";
    const bool isListed = collection && !collection->isPartial() && !browser_.listing()->games.empty();
    if (collection && !needsNothing && !(id == "train.practise" ? isListed : shown && shown->bookmark))
        return;
    toResume_.reset();
    enableActions();
    courseAction_ = id;
    if (id == "train.practise" && collection)
        practise(ProblemSet::Scope::List, Start::LastPosed);
    else if (id == "train.guess" && collection)
        guess(wanted.place);
    else if (id == "train.review")
        review();
    else
        action(action(id)->isEnabled() ? id : "train.progress")->trigger();
}

} // namespace kifolio::ui
