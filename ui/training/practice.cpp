#include "ui/training/practice.h"

#include "core/study/problems/presentation.h"
#include "ui/collection/display_text.h"
#include "ui/document/game_text.h"
#include "ui/training/progress_keeper.h"

#include <QRandomGenerator>

namespace kifolio::ui {

using namespace std::chrono_literals;
using training::Attempt;
using training::CardKind;
using training::Grade;
using training::Status;

Practice::Practice(ProgressKeeper& progress, QObject* parent) : QObject(parent), progress_(progress)
{
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, [this] { std::exchange(afterPause_, {})(); });
    // Queued, because the board is still handling the gesture.
    connect(&cursor_, &GameCursor::positionChanged, this, &Practice::onCursorMoved, Qt::QueuedConnection);
}

void Practice::begin(Course course)
{
    course_ = std::move(course);
    repeats_.clear();
    solved_ = missed_ = 0;
    options_.convention = course_.set ? course_.set->chosenConvention() : std::nullopt;
    attempt_.reset();
    exercise_.reset();
    cursor_.setGame({});
    message_ = {};
    load(course_.first);
}

void Practice::setOptions(Options options)
{
    if (std::exchange(options_, options).convention != options.convention)
        emit conventionChosen(options.convention);
    if (course_.size > 0)
        load(place_);
}

void Practice::load(std::size_t place)
{
    pause_.stop();
    const bool isAnother = !exercise_ || place != place_;
    place_ = place;
    loading_.start(
        [read = course_.load, at = index(), chosen = options_.convention](const Job&) { return read(at, chosen); },
        [this, isAnother](Result<Exercise> loaded) {
            if (isAnother) {
                isRecorded_ = false;
                hints_ = 0;
                nextReview_.reset();
                timeTaken_.reset();
                clock_.start();
            }
            attempt_.reset();
            exercise_ = loaded ? std::optional(std::move(*loaded)) : std::nullopt;
            if (exercise_)
                return pose();
            cursor_.setGame({});
            tell({Tone::Wrong, tr("Cannot be read"), errorText(loaded.error())});
        });
    emit changed();
}

void Practice::pose()
{
    QRandomGenerator& random = *QRandomGenerator::global();
    const Game& asWritten = exercise_->problem.game();
    const CardKind kind = exercise_->card.kind;
    const bool isLocal = asWritten.info.rules->hasShapes() && (kind == CardKind::Problem || kind == CardKind::Joseki);
    const bool swapsColours = isLocal && options_.recolours && random.bounded(2) == 1;
    attempt_.emplace(swapsColours
                         ? *training::Problem::from(training::recoloured(asWritten), training::Convention::Flags)
                         : exercise_->problem,
                     random.generate());

    const Game& game = attempt_->problem().game();
    Game shown = newGame(*game.info.rules, game.info.start);
    shown.tree.setStep(rootNode, game.tree.step(rootNode));
    shown.tree.annotations(rootNode) = game.tree.annotations(rootNode);
    if (const auto crop = isLocal ? training::cropOf(game, kind == CardKind::Joseki ? 5 : 2) : std::nullopt)
        training::setCrop(shown, *crop);
    cursor_.setGame(std::move(shown), rootNode,
                    isLocal && options_.turns ? allSymmetries.at(random.bounded(8)) : Symmetry{});
    retry();
    emit posed();

    if (kind == CardKind::Problem && course_.set && exercise_->problem.hasSolution() && progress_.hasFile())
        progress_.run([card = exercise_->card](db::ProgressFile& file) { return file.refresh({&card, 1}); });
}

void Practice::onCursorMoved()
{
    const GameTree& tree = cursor_.game().tree;
    const NodeId node = cursor_.node();
    if (showsSolution_)
        emit changed();
    if (!attempt_ || showsSolution_ || node == shown_)
        return;
    if (const std::optional<Move> move = tree.step(node).move; move && tree.parent(node) == shown_ && takesMoves())
        judge(*move);
    else
        cursor_.goTo(shown_);
}

void Practice::judge(const Move& move)
{
    using Verdict = Attempt::Verdict;
    const Attempt::Response response = attempt_->play(move);
    if (!response.isAccepted()) {
        showAttempt();
        Message ignored = message_;
        ignored.detail = response.verdict == Verdict::Forced ? tr("Choose among the moves that are offered.")
                                                             : tr("That move is not part of this problem.");
        return tell(ignored);
    }
    lesson_.clear();
    shown_ = cursor_.node();
    if (response.reply)
        after(300ms, [this] { conclude(); });
    else
        conclude();
}

void Practice::conclude()
{
    showAttempt();
    if (attempt_->status() == Status::Open)
        return tell({Tone::Neutral, turnText(), tr("Go on.")});
    if (attempt_->status() == Status::Right) {
        record(hints_ > 0 ? Grade::Hard : Grade::Good);
        timeTaken_ = elapsed();
        // Whatever there is to read waits for the user.
        if ((course_.kind == Course::Kind::Drill || course_.kind == Course::Kind::Guess) && comment().isEmpty())
            after(700ms, [this] { next(); });
        return tell({Tone::Right, tr("Right")});
    }
    record(Grade::Again);
    const training::Problem& problem = attempt_->problem();
    if (exercise_->card.kind == CardKind::Guess && problem.hasSolution()) {
        const Move played = *problem.game().tree.step(problem.solutionFrom(problem.start()).front()).move;
        const QString label = cursor_.shownLabel(played, *positionAt(problem.game(), problem.start()));
        showSolution();
        return tell({Tone::Wrong, tr("The game went %1").arg(label)});
    }
    if (isDrill() && problem.hasSolution()) {
        const NodeId about = attempt_->outsideMove() ? problem.solutionFrom(problem.start()).front() : attempt_->node();
        lesson_ = fromUtf8(training::commentAt(problem.game().tree, about));
        after(700ms, [this] {
            attempt_->restart();
            showAttempt();
            emit changed();
        });
    }
    tell({Tone::Wrong, attempt_->outsideMove() && !isDrill() ? tr("Not covered") : tr("Wrong"), missText()});
}

QString Practice::taskText() const
{
    if (!attempt_->problem().hasSolution())
        return tr("The file gives no solution. You can play the position out against an engine.");
    switch (exercise_->card.kind) {
    case CardKind::Repertoire: return tr("Play a move of your repertoire.");
    case CardKind::Joseki: return tr("Play a move of the joseki.");
    case CardKind::Guess: return tr("Find the move that was played.");
    case CardKind::Mistake: return tr("The game went wrong here. Find a better move.");
    case CardKind::Problem: break;
    }
    return {};
}

QString Practice::missText() const
{
    const bool isOutside = attempt_->outsideMove().has_value();
    if (isDrill())
        return isOutside ? tr("That move is not in the tree. %1 again.").arg(turnText())
                         : tr("That move is marked as a mistake. %1 again.").arg(turnText());
    if (isOutside)
        return tr("The solution does not cover that move, so it counts as a miss. Take it back, or play on against an "
                  "engine.");
    return attempt_->goesOn() ? tr("You can play on to see why.") : QString();
}

void Practice::record(Grade grade)
{
    if (!exercise_->problem.hasSolution() || std::exchange(isRecorded_, true))
        return;
    ++(grade == Grade::Again ? missed_ : solved_);
    if (grade == Grade::Again && (course_.kind == Course::Kind::Drill || course_.kind == Course::Kind::Review))
        repeats_.push_back(index());
    // A move of a game that was found needs no card.
    if (course_.kind == Course::Kind::Guess && grade != Grade::Again)
        return;
    progress_.run([card = exercise_->card, grade,
                   day = today()](db::ProgressFile& file) { return file.record(card, grade, day); },
                  [this, key = exercise_->card.key](training::Day due) {
                      if (exercise_ && exercise_->card.key == key)
                          nextReview_ = due;
                      emit changed();
                  });
}

void Practice::showAttempt()
{
    showLine(attempt_->problem().game().tree.pathTo(attempt_->node()), attempt_->outsideMove());
}

void Practice::showLine(const std::vector<NodeId>& path, const std::optional<Move>& outside)
{
    const training::Problem& problem = attempt_->problem();
    const GameTree& tree = problem.game().tree;
    // The file may not say whose turn it is, or may let the solver move twice.
    const bool setsTurn = !outside && !showsSolution_ && attempt_->goesOn() &&
                          positionAt(problem.game(), path.back())->turn() != problem.solver();
    cursor_.edit({}, [&](GameEditor& editor) {
        shown_ = rootNode;
        const auto extend = [&](const Step& step, const Annotations& annotations) {
            const std::optional<NodeId> there = step.move ? editor.tree().childWith(shown_, *step.move) : std::nullopt;
            const NodeId child = there ? *there : editor.addChild(shown_, step);
            editor.setChildren(shown_, {child});
            editor.setStep(child, step);
            editor.setAnnotations(shown_ = child, annotations);
        };
        for (const NodeId node : std::span(path).subspan(1))
            extend(tree.step(node), tree.annotations(node));
        if (outside)
            extend({outside}, {});
        if (setsTurn) {
            Step step = editor.tree().step(shown_);
            step.turn = problem.solver();
            editor.setStep(shown_, step);
        }
        editor.setChildren(shown_, {});
        return shown_;
    });
    cursor_.goTo(shown_);
}

void Practice::hint()
{
    const std::optional<Move> move = takesMoves() ? attempt_->hint() : std::nullopt;
    if (!move)
        return tell({message_.tone, message_.headline, tr("There is no solution from here.")});
    ++hints_;
    if (move->legs.empty())
        return tell({Tone::Neutral, turnText(), tr("Pass.")});
    const std::optional<Square> from = move->legs.front().from;
    const QString piece =
        from ? tr("Move the piece on %1.").arg(fromUtf8(cursor_.game().info.rules->squareName(*from))) : QString();
    if (!from || message_.detail == piece)
        emit hinted(*move);
    tell({Tone::Neutral, turnText(), piece});
}

void Practice::takeBack()
{
    pause_.stop();
    showsSolution_ = false;
    attempt_->takeBack();
    showAttempt();
    if (attempt_->status() == Status::Open)
        tell({Tone::Neutral, turnText(), taskText()});
    else
        tell({Tone::Wrong, tr("Wrong"), missText()});
}

void Practice::retry()
{
    lesson_.clear();
    attempt_->restart();
    takeBack();
}

void Practice::showSolution()
{
    const std::vector<NodeId> solution = attempt_->solution();
    if (solution.empty())
        return;
    record(Grade::Again);
    timeTaken_ = elapsed();
    lesson_.clear();
    showsSolution_ = true;
    const std::vector<NodeId> path = attempt_->problem().game().tree.pathTo(solution.back());
    showLine(path, std::nullopt);
    cursor_.goTo(cursor_.game().tree.mainLine()[path.size() - solution.size() - 1]);
    after(300ms, [this] { playSolutionOn(); });
    tell({Tone::Neutral, tr("Solution"), tr("Left and Right step through it.")});
}

void Practice::playSolutionOn()
{
    cursor_.forward();
    after(800ms, [this, reached = cursor_.node()] {
        if (cursor_.node() == reached && cursor_.game().tree.firstChild(reached))
            playSolutionOn();
    });
}

void Practice::next()
{
    pause_.stop();
    if (place_ + 1 < length())
        load(place_ + 1);
    else
        emit finished();
}

void Practice::previous()
{
    load(place_ - 1);
}

void Practice::dismiss()
{
    progress_.run([key = exercise_->card.key](db::ProgressFile& file) { return file.retire(key); });
    if (!repeats_.empty() && repeats_.back() == index() && place_ + 1 < length())
        repeats_.pop_back();
    next();
}

QString Practice::comment() const
{
    return lesson_.isEmpty() ? fromUtf8(training::commentAt(cursor_.game().tree, cursor_.node())) : lesson_;
}

std::chrono::milliseconds Practice::elapsed() const
{
    return timeTaken_.value_or(std::chrono::milliseconds(clock_.isValid() ? clock_.elapsed() : 0));
}

bool Practice::takesMoves() const
{
    return attempt_ && attempt_->goesOn() && !showsSolution_ && !pause_.isActive() && !loading_.isRunning();
}

void Practice::after(std::chrono::milliseconds delay, std::function<void()> step)
{
    afterPause_ = std::move(step);
    pause_.start(delay);
}

void Practice::tell(Message message)
{
    message_ = std::move(message);
    emit changed();
}

QString Practice::turnText() const
{
    return toPlayText(attempt_->problem().game().info.rules, attempt_->problem().solver());
}

bool Practice::isDrill() const
{
    return exercise_->card.kind == CardKind::Repertoire || exercise_->card.kind == CardKind::Joseki;
}

} // namespace kifolio::ui
