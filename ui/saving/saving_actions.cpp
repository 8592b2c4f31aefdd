#include "ui/saving/saving_actions.h"

#include "ui/collection/browser.h"
#include "ui/collection/new_game.h"
#include "ui/commands/actions.h"
#include "ui/commands/dialogs.h"
#include "ui/document/game_cursor.h"
#include "ui/saving/comments_view.h"
#include "ui/saving/journal.h"
#include "ui/saving/listed_games_dialog.h"
#include "ui/saving/recovery.h"
#include "ui/saving/save_bar.h"
#include "ui/saving/saver.h"

namespace kifolio::ui {

SavingActions::SavingActions(Browser& browser, Desk& desk, const QString& journalFolder, QWidget& window)
    : QObject(&window), browser_(browser), desk_(desk), window_(window),
      journal_(new Journal(journalFolder, browser.drafts(), this)),
      saver_(new Saver(browser.drafts(), *journal_, desk, window))
{
    makeGameActions();
    makeCollectionActions();
    offerRecovery(journalFolder, browser.drafts(), *journal_, desk, window);
}

QWidget* SavingActions::makeSaveBar() const
{
    return new SaveBar(browser_.drafts(), *journal_, *findChild<QAction*>("save.game"),
                       *findChild<QAction*>("save.discard"));
}

void SavingActions::makeGameActions()
{
    Drafts& drafts = browser_.drafts();
    const auto isShown = [&drafts] { return drafts.shown() != nullptr; };
    add(
        makeAction(this, "save.game", tr("&Save Game"), {QKeySequence("Ctrl+S")}, "save"),
        [this, &drafts] {
            const DraftPtr draft = drafts.shown();
            const bool isForOther = otherSave_ && otherSave_();
            if (draft->bookmark ? draft->isUnsaved() : !isForOther)
                saver_->save({draft});
        },
        isShown);
    add(
        makeAction(this, "save.as", tr("Save Game &As…"), {QKeySequence("Ctrl+Shift+S")}),
        [this, &drafts] { saver_->saveAs(drafts.shown()); }, isShown);
    add(
        makeAction(this, "save.all", tr("Save A&ll Games"), {QKeySequence("Ctrl+Alt+S")}),
        [this, &drafts] { saver_->save(drafts.unsaved()); }, [&drafts] { return !drafts.unsaved().empty(); });
    add(
        makeAction(this, "save.discard", tr("&Discard Changes")), [&drafts] { drafts.discard(*drafts.shown()); },
        [&drafts] {
            const DraftPtr draft = drafts.shown();
            return draft && draft->isUnsaved() && draft->savesUnderWay == 0;
        });
    const auto showComments = [this] {
        auto* view = window_.findChild<CommentsView*>();
        if (!view) {
            view = new CommentsView(browser_, desk_, &window_);
            // Over the game list, where it hides neither board nor notation.
            constexpr QPoint margin(24, 48);
            view->move(window_.geometry().bottomRight() - view->rect().bottomRight() - margin);
        }
        view->hide();
        view->show();
    };
    add(makeAction(this, "search.comments", tr("Co&mments on This Position…")), showComments,
        [this] { return browser_.cursor().position() != nullptr; });
}

void SavingActions::makeCollectionActions()
{
    using Kind = ListedGamesDialog::Kind;
    add(
        makeAction(this, "save.newGame", tr("New &Game in This Collection"), {QKeySequence("Ctrl+Shift+N")}),
        [this] { browser_.showAddition(newGameFor(*browser_.collection(), browser_.cursor().game().info)); },
        [this] { return browser_.library() != nullptr; });
    const auto isIdle = [this] { return browser_.collection() && browser_.collection()->isIdle(); };
    const auto hasListed = [this, isIdle] {
        return isIdle() && !browser_.isSearching() && !browser_.listing()->games.empty();
    };
    add(
        makeAction(this, "listed.tag", tr("Change a &Tag in Listed Games…")),
        [this] { showDialog<ListedGamesDialog>(browser_, Kind::Tag, &window_); }, hasListed);
    add(
        makeAction(this, "listed.strip", tr("Str&ip Listed Games…")),
        [this] { showDialog<ListedGamesDialog>(browser_, Kind::Strip, &window_); }, hasListed);
    add(
        makeAction(this, "listed.undo", tr("&Undo Change to Listed Games")),
        [this] { browser_.collection()->undoChange(); },
        [this, isIdle] { return isIdle() && !browser_.collection()->undoName().isEmpty(); });
    add(
        makeAction(this, "listed.redo", tr("R&edo Change to Listed Games")),
        [this] { browser_.collection()->redoChange(); },
        [this, isIdle] { return isIdle() && !browser_.collection()->redoName().isEmpty(); });
}

void SavingActions::add(QAction* action, const std::function<void()>& run, const std::function<bool()>& isPossible)
{
    const auto enable = [action, isPossible] { action->setEnabled(isPossible()); };
    connect(action, &QAction::triggered, this, &SavingActions::aboutToSave);
    connect(action, &QAction::triggered, this, run);
    connect(&browser_.drafts(), &Drafts::changed, action, enable);
    connect(&browser_, &Browser::statusChanged, action, enable);
    connect(&browser_, &Browser::listingChanged, action, enable);
    enable();
}

} // namespace kifolio::ui
