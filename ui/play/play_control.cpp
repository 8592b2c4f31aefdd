#include "ui/play/play_control.h"

#include "core/play/saved_clocks.h"
#include "ui/board/board_panel.h"
#include "ui/board/board_view.h"
#include "ui/commands/actions.h"
#include "ui/commands/dialogs.h"
#include "ui/document/game_cursor.h"
#include "ui/play/guide_link.h"
#include "ui/play/live_game.h"
#include "ui/play/play_bar.h"
#include "ui/play/play_dialog.h"

#include <QMenu>
#include <QMouseEvent>

namespace kifolio::ui {

PlayControl::PlayControl(GameCursor& cursor, BoardPanel& panel, QSettings& settings, QWidget& window)
    : QObject(&panel), cursor_(cursor), panel_(panel), settings_(settings), menu_(new QMenu(tr("&Play"), &window))
{
    menu_->menuAction()->setObjectName("play.menu");
    makeActions();
    bar_ = new PlayBar({accept_, playOn_, resume_, pause_, takeBack_, pass_, draw_, resign_, new_, leave_});
    bar_->hide();
    panel.addBar(bar_);
    panel.board().addTool(*this);
    window.installEventFilter(this);
    connect(&cursor, &GameCursor::gameChanged, this, [this] {
        if (live_ && !shown())
            live_->pause();
        showState();
    });
    connect(&cursor, &GameCursor::positionChanged, this, &PlayControl::linkGuide);
    connect(&cursor, &GameCursor::gameEdited, this, &PlayControl::showState);
    showState();
}

PlayControl::~PlayControl() = default;

void PlayControl::makeActions()
{
    const auto add = [this](const char* id, const QString& text, const QString& shortText, const char* keys, auto run) {
        QAction* action = makeAction(this, id, text, {QKeySequence(keys)});
        action->setIconText(shortText);
        connect(action, &QAction::triggered, this, run);
        menu_->addAction(action);
        return action;
    };
    new_ = add("play.new", tr("Play a &Game…"), tr("New Game…"), "Ctrl+G", [this] { openDialog(false); });
    resume_ = add("play.resume", tr("Res&ume the Game"), tr("Resume"), "Ctrl+Shift+G", [this] {
        if (!shown())
            return openDialog(true);
        cursor_.goTo(live_->sitting().last());
        live_->resume();
    });
    pause_ = add("play.pause", tr("&Pause the Game"), tr("Pause"), "Pause", [this] { live_->pause(); });
    menu_->addSeparator();
    takeBack_ = add("play.takeBack", tr("&Take Back"), {}, "Ctrl+Backspace", [this] { live_->takeBack(); });
    pass_ = add("play.pass", tr("P&ass the Turn"), tr("Pass"), "",
                [this] { live_->play({live_->sitting().position().turn()}); });
    moveNow_ = add("play.moveNow", tr("Make the Engine &Move Now"), {}, "", [this] { live_->moveNow(); });
    draw_ = add("play.draw", tr("Offer a &Draw"), tr("Draw"), "", [this] { live_->offerDraw(); });
    resign_ = add("play.resign", tr("&Resign"), {}, "", [this] { live_->resign(); });
    menu_->addSeparator();
    accept_ = add("play.accept", tr("Accept the &Score"), tr("Accept Score"), "", [this] {
        // Nobody accepts a count that they cannot see.
        const Score* score = isAtLastMove() ? panel_.board().score() : nullptr;
        score ? live_->acceptCount(Score(*score)) : showCount();
    });
    playOn_ = add("play.playOn", tr("Play &On"), {}, "", [this] {
        panel_.board().setScoring(false);
        live_->playOn();
    });
    menu_->addSeparator();
    leave_ = add("play.leave", tr("Stop P&laying"), tr("Stop"), "", [this] { stop(); });
}

void PlayControl::openDialog(bool resumes)
{
    if (isSuspended_)
        emit boardWanted();
    if (isSuspended_)
        return;
    if (live_)
        live_->pause();
    auto* dialog = showDialog<PlayDialog>(cursor_, resumes, settings_, panel_.window());
    connect(dialog, &PlayDialog::chosen, this, &PlayControl::start);
    connect(dialog, &PlayDialog::otherGamesRequested, this, &PlayControl::otherGamesRequested);
    // The dialog speaks of the game that it was opened on.
    connect(&cursor_, &GameCursor::gameChanged, dialog, &QDialog::reject);
}

void PlayControl::start(const std::optional<Game>& game, const PlayTerms& terms)
{
    stop();
    const Game& old = cursor_.game();
    // A game that was given up before its first move is not worth a tab.
    const bool isUnplayed = begun_.lock() == cursor_.document() && !old.tree.firstChild(rootNode);
    const bool isBlank = isUnplayed || (old.info.tags.empty() && old.tree == GameTree{});
    if (game && isBlank && old.info.rules == game->info.rules && old.info.start == game->info.start &&
        panel_.isVisible()) {
        cursor_.edit(tr("New Game"), [&](GameEditor& editor) {
            editor.setInfo(game->info);
            editor.setTree(game->tree);
            return rootNode;
        });
    } else if (game) {
        const std::shared_ptr<GameDocument> before = cursor_.document();
        emit newGameRequested(*game);
        if (cursor_.document() == before)
            return;
    }
    if (game)
        begun_ = cursor_.document();
    live_ = std::make_unique<LiveGame>(cursor_.document(), terms);
    connect(live_.get(), &LiveGame::changed, this, &PlayControl::showState);
    connect(live_.get(), &LiveGame::ticked, this, &PlayControl::showClocks);
    connect(live_.get(), &LiveGame::countProposed, this, [this](const std::vector<Square>& dead) {
        dead_ = dead;
        showCount();
    });
    if (terms.of(Side::White).engine.has_value() != terms.of(Side::Black).engine.has_value())
        panel_.board().setFlipped(live_->sitting().personsSide() != cursor_.position()->rules().initialSetup().turn);
    cursor_.goTo(live_->sitting().last());
    panel_.setFocus();
    live_->resume();
    showState();
}

void PlayControl::setSuspended(bool isSuspended)
{
    isSuspended_ = isSuspended;
    if (live_ && isSuspended)
        live_->pause();
    showState();
}

void PlayControl::noteClocks()
{
    if (live_ && live_->isRunning())
        live_->noteClocks();
}

void PlayControl::stop()
{
    if (live_)
        live_->pause();
    guide_.reset();
    live_.reset();
    showState();
}

bool PlayControl::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Close && live_)
        live_->pause();
    return false;
}

LiveGame* PlayControl::shown() const
{
    return live_ && live_->document() == cursor_.document() && cursor_.position() ? live_.get() : nullptr;
}

bool PlayControl::isAtLastMove() const
{
    return shown() && !live_->sitting().ending() && cursor_.node() == live_->sitting().last();
}

bool PlayControl::takesClicks() const
{
    return isAtLastMove() && live_->sitting().mover().engine && !panel_.board().score();
}

bool PlayControl::press(const BoardPointer& pointer)
{
    return pointer.event.button() == Qt::LeftButton && takesClicks();
}

bool PlayControl::takeMove(const Move& move)
{
    if (!isAtLastMove())
        return false;
    live_->play(move);
    return true;
}

void PlayControl::showCount()
{
    cursor_.goTo(live_->sitting().last());
    panel_.board().setScoring(true);
    panel_.board().setDeadStones(dead_);
}

void PlayControl::showState()
{
    const LiveGame* live = shown();
    saved_ = live ? std::nullopt : savedClocks(cursor_.game());
    const bool isOpen = live && !live->sitting().ending();
    const bool counts = isOpen && live->sitting().awaitsCount();
    const bool isCounted = live && live->sitting().position().score({}, 0);
    const bool hasPerson = live && !live->sitting().terms().of(live->sitting().personsSide()).engine;
    const bool isUnfinished = cursor_.position() && cursor_.game().info.result == GameResult::Unknown &&
                              cursor_.game().tree.firstChild(rootNode) && !cursor_.game().info.isDamaged();
    resume_->setEnabled(live ? live->isPaused() : saved_ || isUnfinished);
    pause_->setEnabled(live && live->isRunning());
    takeBack_->setEnabled(live && live->sitting().canTakeBack(cursor_.game()));
    pass_->setEnabled(isOpen && isCounted && !counts && !live->sitting().mover().engine);
    moveNow_->setEnabled(live && live->isEngineThinking() && !counts);
    draw_->setEnabled(isOpen && hasPerson && !isCounted);
    resign_->setEnabled(isOpen && hasPerson);
    accept_->setEnabled(counts && !live->isEngineThinking());
    playOn_->setEnabled(counts);
    leave_->setEnabled(live != nullptr);
    for (QAction* command : {resume_, takeBack_, pass_, draw_, resign_, accept_, playOn_})
        command->setEnabled(command->isEnabled() && !isSuspended_);

    if (!live)
        bar_->offer({resume_});
    else if (!isOpen)
        bar_->offer({takeBack_, new_, leave_});
    else if (counts)
        bar_->offer({accept_, playOn_, resign_, leave_});
    else
        bar_->offer({live->isPaused() ? resume_ : pause_, takeBack_, isCounted ? pass_ : draw_, resign_, leave_});
    bar_->setStatus(statusText(), live && !live->news().isEmpty() ? TextRole::Warning
                                  : live && !isOpen               ? TextRole::Heading
                                                                  : TextRole::Secondary);
    bar_->setVisible((live || saved_) && !isSuspended_);
    showClocks();
    linkGuide();
}

void PlayControl::linkGuide()
{
    if (!isAtLastMove() || !live_->isRefereed()) {
        guide_.reset();
    } else if (!guide_) {
        guide_ = std::make_unique<GuideLink>(panel_.board(), [this](Gesture gesture) { live_->tell(gesture); });
        connect(live_.get(), &LiveGame::guided, guide_.get(), &GuideLink::show);
    }
}

QString PlayControl::statusText() const
{
    const LiveGame* live = shown();
    if (!live)
        return tr("This game is unfinished, and has kept its clocks.");
    const Sitting& sitting = live->sitting();
    const QString mover = QString::fromStdString(sitting.mover().name);
    if (!live->news().isEmpty())
        return live->news();
    if (sitting.ending())
        return QString::fromStdString(sitting.ending()->reason);
    if (live->isPaused())
        return tr("Paused");
    if (sitting.awaitsCount())
        return live->isEngineThinking() ? tr("Finding the dead stones…") : tr("Both have passed.");
    if (sitting.mover().engine)
        return tr("%1 is thinking…").arg(mover);
    return sitting.terms().of(opponent(sitting.position().turn())).engine ? tr("Your move")
                                                                          : tr("%1 to move").arg(mover);
}

void PlayControl::showClocks()
{
    const LiveGame* live = shown();
    for (const Side side : {Side::White, Side::Black}) {
        const bool isOnMove = live && live->sitting().position().turn() == side;
        std::optional<ClockReading> reading = saved_ ? saved_->reading(side) : std::nullopt;
        if (live)
            reading = live->sitting().clock().reading(side, isOnMove ? live->thinking() : Milliseconds(0));
        std::optional<ClockFace> face;
        if (reading)
            face = ClockFace{QString::fromStdString(clockText(*reading))};
        if (face && isOnMove && live->isRunning())
            face->state =
                reading->left < std::chrono::seconds(10) ? ClockFace::State::Short : ClockFace::State::Running;
        panel_.setClock(side, face);
    }
}

} // namespace kifolio::ui
