#include "ui/training/trainer.h"

#include "core/repertoire/repertoire.h"
#include "core/study/drills/game_cards.h"
#include "ui/book/repertoire_marks.h"
#include "ui/collection/collection.h"
#include "ui/collection/display_text.h"
#include "ui/commands/dialogs.h"
#include "ui/engine/engine_roster.h"
#include "ui/print/handout_dialog.h"
#include "ui/theme/theme.h"
#include "ui/training/answer_cover.h"
#include "ui/training/card_sources.h"
#include "ui/training/own_games.h"
#include "ui/training/practice_view.h"
#include "ui/training/problem_check.h"
#include "ui/training/progress_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QSettings>
#include <QStackedWidget>

namespace kifolio::ui {

Trainer::Trainer(Browser& browser, QSettings& settings, QWidget* parent)
    : QWidget(parent), browser_(browser), settings_(settings), progress_(settings),
      practice_(new Practice(progress_, this)), practiceView_(new PracticeView(*practice_, settings)),
      pages_(new QStackedWidget), notice_(new QLabel), menu_(new QMenu(tr("&Train"), this))
{
    setObjectName("trainer");
    notice_->setObjectName("train.notice");
    notice_->setTextFormat(Qt::PlainText);
    notice_->setAlignment(Qt::AlignCenter);
    notice_->setWordWrap(true);
    notice_->setMargin(8);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(notice_);
    column->addWidget(pages_, 1);
    makeMenu();
    QList<QAction*> ways;
    for (const char* id : {"train.practise", "train.guess", "train.mistakes", "train.drillWhite", "train.drillBlack",
                           "train.repertoires"})
        ways += action(id);
    progressView_ = new ProgressView(progress_, *action("train.review"), ways);
    pages_->addWidget(progressView_);
    pages_->addWidget(practiceView_);
    tell({});

    connect(practiceView_->action("navigate"), &QAction::triggered, this, &Trainer::navigate);
    connect(practiceView_->action("playOn"), &QAction::triggered, this, &Trainer::playOn);
    connect(practice_, &Practice::posed, this, [this] { tell({}); });
    connect(practice_, &Practice::finished, this, &Trainer::finish);
    connect(&progress_, &ProgressKeeper::failed, this, [this](const QString& message) { tell(message, true); });
    connect(&progress_, &ProgressKeeper::summaryChanged, this, [this] { emit dueChanged(progress_.summary().dueNow); });
    connect(&progress_, &ProgressKeeper::summaryChanged, this, &Trainer::enableActions);
    connect(&preparing_, &JobSlot::progressed, this,
            [this](Progress progress) { tell(tr("Reading… %1%").arg(qRound(100 * progress.fraction))); });

    connect(&browser, &Browser::listingChanged, this, &Trainer::enableActions);
    for (const auto signal : {&GameCursor::positionChanged, &GameCursor::unaidedChanged})
        connect(&browser.cursor(), signal, this, &Trainer::enableActions);
    enableActions();
}

Trainer::~Trainer()
{
    rememberCourse();
    // They use the progress, which goes before Qt deletes children.
    delete pages_;
    delete practice_;
}

void Trainer::setUp(bool isUp)
{
    if (!isUp) {
        preparing_.abandon();
        peeking_.abandon();
    }
    if (std::exchange(isUp_, isUp) != isUp) {
        enableOtherMenus();
        emit upChanged();
    }
    if (isUp) {
        toResume_.reset();
        pages_->currentWidget()->setFocus();
    }
}

void Trainer::showProgress(const QString& notice)
{
    tell(notice);
    pages_->setCurrentWidget(progressView_);
    enableActions();
    setUp(true);
}

void Trainer::tell(const QString& notice, bool isProblem)
{
    notice_->setText(notice);
    notice_->setHidden(notice.isEmpty());
    setTextRole(notice_, isProblem ? TextRole::Error : TextRole::Heading);
}

void Trainer::begin(Course course, const QString& ifEmpty)
{
    if (course.size == 0)
        return showProgress(ifEmpty);
    tell({});
    practice_->begin(std::move(course));
    pages_->setCurrentWidget(practiceView_);
    setUp(true);
}

void Trainer::finish()
{
    showProgress(tr("Finished: %1 right, %2 missed.").arg(practice_->solved()).arg(practice_->missed()));
}

bool Trainer::isPractising() const
{
    return pages_->currentWidget() == practiceView_;
}

void Trainer::review()
{
    courseAction_ = "train.review";
    showProgress();
    // The repertoires may have been edited since their cards were stored. One that cannot be read keeps its cards.
    progress_.run(
        [make = repertoireDrills(), day = today(), limit = progress_.dailyLimit()](db::ProgressFile& file) {
            return refreshDrills(file, make({}).value_or(std::vector<SidedDrill>{})).and_then([&] {
                return file.dueCards(day, limit);
            });
        },
        [this](std::vector<training::Card> cards) {
            if (isUp_)
                begin(reviewCourse(std::move(cards)));
        });
}

Trainer::DrillMaker Trainer::treeDrill(std::optional<Side> side) const
{
    const auto set = problemSet(ProblemSet::Scope::Board);
    return [set, side](const Job& job) {
        return set->game(0).map(
            [&](Game game) { return std::vector{drillOf({std::move(game)}, side, sourceOf(*set, 0), job)}; });
    };
}

Trainer::DrillMaker Trainer::repertoireDrills() const
{
    return [marks = markedRepertoires(settings_)](const Job& job) -> Result<std::vector<SidedDrill>> {
        std::vector<SidedDrill> drills;
        for (const RepertoireMark& mark : marks) {
            auto trees = repertoire::readTrees(toPath(mark.path), job);
            if (!trees)
                return passOn(trees);
            drills.push_back(drillOf(std::move(*trees), mark.side, mark.path.toStdString(), job));
        }
        return drills;
    };
}

void Trainer::drill(DrillMaker make, const QString& title)
{
    showProgress(tr("Reading…"));
    preparing_.start(std::move(make), [this, title](Result<std::vector<SidedDrill>> drills) {
        if (!drills)
            return tell(errorText(drills.error()), true);
        drilled_ = std::move(*drills);
        progress_.run([chosen = drilled_, title, day = today(), limit = progress_.dailyLimit()](
                          db::ProgressFile& file) { return drillCourse(file, chosen, title, day, limit); },
                      [this](Course course) {
                          if (isUp_)
                              begin(std::move(course), drilled_.empty() ? tr("No file is marked as a repertoire.")
                                                                        : tr("That side has no move to learn there."));
                      });
    });
}

void Trainer::guess(std::size_t first)
{
    const GameCursor& cursor = browser_.cursor();
    Course course = guessCourse(cursor.game(), cursor.node(), cursor.position()->turn(), {});
    course.first = first < course.size ? first : 0;
    begin(std::move(course), tr("No move is left to guess. Go back to where the guessing should start."));
}

void Trainer::addOwnCards(const QString& title, const CardFinder& find, db::ProgressFile::Known known,
                          const QString& ifNone)
{
    const auto store = [this, known, ifNone](Result<std::vector<training::Card>> found) {
        if (!found)
            return tell(errorText(found.error()), true);
        if (found->empty())
            return tell(ifNone);
        const std::size_t count = found->size();
        progress_.run(
            [cards = std::move(*found), known, day = today()](db::ProgressFile& file) {
                return file.add(cards, day, known);
            },
            [this, count](int added) { tell(tr("Positions found: %1. New cards: %2.").arg(count).arg(added)); });
    };
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(tr("Your name in the listed games, or nothing for both players:"));
    dialog->setTextValue(settings_.value("training/player").toString());
    connect(dialog, &QInputDialog::textValueSelected, this, [this, find, store](const QString& name) {
        settings_.setValue("training/player", name);
        showProgress(tr("Reading…"));
        preparing_.start([find, games = problemSet(ProblemSet::Scope::List),
                          player = name.trimmed().toStdString()](const Job& job) { return find(*games, player, job); },
                         store);
    });
    dialog->open();
}

void Trainer::findSlips()
{
    const auto find = [make = repertoireDrills(), last = drilled_](const ProblemSet& games, const std::string& player,
                                                                   const Job& job) {
        return make(job).and_then([&](std::vector<SidedDrill> drills) {
            drills.insert(drills.end(), last.begin(), last.end());
            return slipsIn(games, player, drills, job);
        });
    };
    addOwnCards(tr("Find Slips in My Games"), find, db::ProgressFile::Known::BecomeDue,
                tr("No game leaves your repertoires, or the tree that you drilled last."));
}

void Trainer::navigate()
{
    const Exercise& exercise = *practice_->exercise();
    const NodeId node = exercise.problem.sourceNode(practice_->attempt()->node());
    const std::shared_ptr<const ProblemSet> set = practice_->course().set;
    const bool isStored = set && set->id(practice_->index());
    const db::GameId id = isStored ? *set->id(practice_->index()) : db::GameId{};
    leave();
    if (isStored)
        cover_->showAnswer(QString::fromStdString(set->path()), id);
    const bool isInSource = set && !exercise.isWorkedOut;
    if (isInSource && isStored && set->library() == browser_.library())
        browser_.openGame(id, node);
    else if (isInSource && set->isOn(browser_.cursor()))
        browser_.cursor().goTo(node);
    else
        emit boardRequested(exercise.problem.game(), practice_->attempt()->node());
}

void Trainer::playOn()
{
    const GameCursor& cursor = practice_->cursor();
    const std::optional<EngineSpec> engine = EngineRoster::instance().preferredFor(*cursor.game().info.rules);
    if (!engine)
        return tell(tr("No engine plays this game. Add one in the Engine menu."), true);
    const Side solver = practice_->attempt()->problem().solver();
    PlayTerms terms;
    terms.of(solver) = {tr("Player").toStdString()};
    terms.of(opponent(solver)) = {engine->name, engine};
    const Result<Game> game = gameToPlay(cursor.game(), cursor.node(), terms);
    if (!game)
        return tell(tr("Cannot play: %1.").arg(fromUtf8(game.error().message)), true);
    leave();
    emit playRequested(*game, terms);
}

void Trainer::check()
{
    const auto set = problemSet(ProblemSet::Scope::List);
    connect(showDialog<ProblemCheck>(set, this), &ProblemCheck::gameChosen, this, [this](db::GameId id) {
        leave();
        browser_.openGame(id);
    });
}

void Trainer::printSheets()
{
    const auto set = problemSet(ProblemSet::Scope::List);
    const GameFeed feed = [set](const GameTaker& take, const Job& job) {
        const auto print = [&](std::size_t, const Game& game) {
            const auto problem = set->problemOf(game);
            return problem && problem->hasSolution() ? take(training::withOnlySolution(*problem)) : Result<>();
        };
        return set->forEach(print, job);
    };
    const auto* dialog = showDialog<HandoutDialog>(
        std::vector{HandoutScope{tr("The listed problems"), set->size(), feed}}, set->title(), settings_, this);
    auto* student = dialog->findChild<QCheckBox*>("student");
    // The next handout is not a sheet.
    connect(dialog, &QDialog::finished, student, [student, was = student->isChecked()] { student->setChecked(was); });
    student->setChecked(true);
}

} // namespace kifolio::ui
