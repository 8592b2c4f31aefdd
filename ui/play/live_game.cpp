#include "ui/play/live_game.h"

#include "core/edit/markup_edits.h"
#include "core/variants/unchecked.h"
#include "ui/engine/engine_roster.h"

#include <QScopedValueRollback>
#include <QThreadPool>

namespace kifolio::ui {

LiveGame::LiveGame(std::shared_ptr<GameDocument> document, PlayTerms terms, QObject* parent)
    : QObject(parent), document_(std::move(document)), sitting_(document_->game(), std::move(terms))
{
    for (const Side side : {Side::White, Side::Black}) {
        if (const Contestant& player = sitting_.terms().of(side); player.engine) {
            engines_[static_cast<int>(side)] =
                std::make_shared<EnginePlayer>(player, EngineRoster::instance().settingsFor(*player.engine));
        }
    }
    if (isUnchecked(sitting_.position().rules()) && !engines_[0] != !engines_[1]) {
        referee_ = std::make_unique<EngineReferee>(engines_[0] ? engines_[0] : engines_[1]);
        connect(referee_.get(), &EngineReferee::guided, this, &LiveGame::guided);
    }
    ticker_.setInterval(50);
    connect(&ticker_, &QTimer::timeout, this, &LiveGame::tick);
    connect(document_.get(), &GameDocument::changed, this, &LiveGame::followDocument);
    advance(tr("Play"), [this](GameEditor& editor) { sitting_.begin(editor); });
}

LiveGame::~LiveGame()
{
    // An engine is given a moment to quit, which the window must not wait for.
    asking_.abandon();
    referee_.reset();
    QThreadPool::globalInstance()->start([engines = std::move(engines_)]() mutable { engines = {}; });
}

Milliseconds LiveGame::thinking() const
{
    return spent_ + Milliseconds(sinceResumed_.isValid() ? sinceResumed_.elapsed() : 0);
}

void LiveGame::advance(const QString& name, const std::function<void(GameEditor&)>& change)
{
    {
        const QScopedValueRollback editing(isEditing_, true);
        document_->edit({name, sitting_.last()}, [&](GameEditor& editor) {
            change(editor);
            return sitting_.last();
        });
    }
    stopTurn();
    spent_ = {};
    news_.clear();
    startTurn();
}

void LiveGame::finish(const QString& name, const Ending& ending)
{
    // An engine's clock is charged what it reports, which it has not yet.
    const Milliseconds used = sitting_.mover().engine ? Milliseconds(0) : thinking();
    if (!sitting_.ending())
        advance(name, [&](GameEditor& editor) { sitting_.end(editor, ending, used); });
}

void LiveGame::startTurn()
{
    if (isRunning() && sitting_.isTimed()) {
        sinceResumed_.start();
        ticker_.start();
    }
    if (isRunning() && sitting_.awaitsCount())
        askForDeadStones();
    else if (isRunning() && sitting_.mover().engine)
        askEngine();
    emit changed();
}

void LiveGame::stopTurn()
{
    // An interrupted engine has to begin again, so only a person's time counts.
    spent_ = sitting_.mover().engine ? Milliseconds(0) : thinking();
    sinceResumed_.invalidate();
    ticker_.stop();
    asking_.abandon();
    if (referee_)
        referee_->clear();
}

void LiveGame::resume()
{
    if (!isPaused())
        return;
    isPaused_ = false;
    news_.clear();
    startTurn();
}

void LiveGame::pause()
{
    if (!isRunning())
        return;
    isPaused_ = true;
    stopTurn();
    noteClocks();
    emit changed();
}

void LiveGame::noteClocks()
{
    const QScopedValueRollback editing(isEditing_, true);
    document_->edit({tr("Clocks"), sitting_.last(), "play.clocks"}, [this](GameEditor& editor) {
        sitting_.noteClocks(editor, sitting_.mover().engine ? Milliseconds(0) : thinking());
        return std::nullopt;
    });
}

void LiveGame::tick()
{
    if (!sitting_.mover().engine && sitting_.hasFlagFallen(thinking()))
        finish(tr("Flag"), endingByTime(sitting_.position()));
    else
        emit ticked();
}

void LiveGame::play(const Move& move)
{
    if (sitting_.ending() || sitting_.awaitsCount() || sitting_.mover().engine || !sitting_.position().isLegal(move))
        return;
    if (referee_)
        return askReferee(move);
    isPaused_ = false;
    advance(tr("Move"), [&](GameEditor& editor) { sitting_.play(editor, move, thinking()); });
}

void LiveGame::tell(Gesture gesture)
{
    if (referee_ && !sitting_.ending() && !sitting_.mover().engine)
        referee_->tell(enginePosition(document_->game(), sitting_.last()), gesture);
}

void LiveGame::askReferee(const Move& move)
{
    if (referee_->isJudging())
        return;
    EnginePosition position = enginePosition(document_->game(), sitting_.last());
    position.steps.push_back({move});
    referee_->judge(std::move(position), [this, move, used = thinking()](const Result<Ruling>& ruling) {
        if (ruling && !ruling->isRefused) {
            isPaused_ = false;
            return advance(tr("Move"), [&](GameEditor& editor) { sitting_.play(editor, move, used, *ruling); });
        }
        news_ = !ruling ? QString::fromStdString(ruling.error().message)
                        : tr("%1 does not allow %2.")
                              .arg(QString::fromStdString(sitting_.terms().of(opponent(move.side)).name),
                                   QString::fromStdString(sitting_.position().moveLabel(move)));
        if (!ruling)
            pause();
        emit changed();
    });
}

void LiveGame::askEngine()
{
    const Side side = sitting_.position().turn();
    moveNow_ = {};
    asking_.start(
        [engine = engines_[static_cast<int>(side)], position = enginePosition(document_->game(), sitting_.last()),
         clock = sitting_.clock(), side, moveNow = moveNow_.get_token()](const Job& job) {
            return engine->move(position, clock, side, {.cancel = job.stop, .moveNow = moveNow});
        },
        [this, side](const Result<SearchResult>& found) {
            if (!found) {
                news_ = QString::fromStdString(found.error().message);
                return pause();
            }
            if (!found->move && found->ruling.claim)
                return finish(tr("Result"), endingByClaim(*found->ruling.claim));
            if (!found->move)
                return finish(tr("Resign"), endingByResignation(sitting_.position().rules(), side));
            evaluation_ = found->evaluation;
            advance(tr("Move"),
                    [&](GameEditor& editor) { sitting_.play(editor, *found->move, found->elapsed, found->ruling); });
        });
}

void LiveGame::askForDeadStones()
{
    asking_.start(
        [engine = engines_[0] ? engines_[0] : engines_[1],
         position = enginePosition(document_->game(), sitting_.last())](const Job& job) {
            return engine ? engine->deadStones(position, job.stop) : std::vector<Square>{};
        },
        [this](const Result<std::vector<Square>>& dead) {
            news_ = dead ? QString() : QString::fromStdString(dead.error().message);
            emit countProposed(dead.value_or(std::vector<Square>{}));
            emit changed();
        });
}

void LiveGame::takeBack()
{
    if (!sitting_.canTakeBack(document_->game()))
        return;
    // Between two engines the move would only be played again.
    isPaused_ = isPaused() || (engines_[0] && engines_[1]);
    evaluation_.reset();
    advance(tr("Take Back"), [this](GameEditor& editor) { sitting_.takeBack(editor); });
}

void LiveGame::resign()
{
    finish(tr("Resign"), endingByResignation(sitting_.position().rules(), sitting_.personsSide()));
}

void LiveGame::offerDraw()
{
    const Side asked = opponent(sitting_.personsSide());
    const Contestant& player = sitting_.terms().of(asked);
    if (!player.engine || acceptsDraw(evaluation_, asked, sitting_.position()))
        return finish(tr("Draw"), endingByAgreement());
    news_ = tr("%1 declines the draw.").arg(QString::fromStdString(player.name));
    emit changed();
}

void LiveGame::acceptCount(const Score& score)
{
    if (sitting_.ending())
        return;
    advance(tr("Score"), [&](GameEditor& editor) {
        setTerritory(editor, sitting_.last(), score);
        sitting_.end(editor, endingByCount(score), {});
    });
}

void LiveGame::playOn()
{
    isPaused_ = false;
    advance({}, [this](GameEditor&) { sitting_.playOn(); });
}

void LiveGame::followDocument(std::optional<NodeId> node)
{
    if (isEditing_)
        return;
    const Game& game = document_->game();
    if (!game.info.rules || sitting_.follow(game)) {
        isPaused_ = true;
        stopTurn();
        spent_ = {};
        emit changed();
    } else if (node && game.tree.parent(*node) == sitting_.last() && game.tree.step(*node).move) {
        // A move from the explorer or from engine output. Its edit is still being announced.
        QTimer::singleShot(0, this, [this, move = *game.tree.step(*node).move, last = sitting_.last()] {
            if (last == sitting_.last())
                play(move);
        });
    }
}

} // namespace kifolio::ui
