#include "core/study/drills/game_cards.h"
#include "ui/collection/display_text.h"
#include "ui/commands/actions.h"
#include "ui/document/game_text.h"
#include "ui/training/own_games.h"
#include "ui/training/practice_view.h"
#include "ui/training/trainer.h"

#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace kifolio::ui {
namespace {

/// The window's other actions work on panels and on a game that are out of sight meanwhile.
bool worksWhileTraining(const QAction* action)
{
    if (action->menu())
        return std::ranges::any_of(action->menu()->actions(), worksWhileTraining);
    constexpr std::array ids{"practice.",  "train.",      "window.",       "file.",
                             "tabs.close", "tabs.next",   "tabs.previous", "appearance.",
                             "view.train", "view.browse", "view.annotate", "print.handout"};
    return std::ranges::any_of(ids, [&](const char* id) { return action->objectName().startsWith(id); });
}

} // namespace

void Trainer::makeMenu()
{
    menu_->setObjectName("train.menu");
    const auto add = [this](QMenu* menu, const char* id, const QString& text, auto run,
                            const QList<QKeySequence>& keys = {}) {
        QAction* made = makeAction(this, id, text, keys);
        connect(made, &QAction::triggered, this, run);
        menu->addAction(made);
    };
    const auto practiseFrom = [this](ProblemSet::Scope scope) {
        return [this, scope] { practise(scope, Start::OnBoard); };
    };
    const auto drillAs = [this](std::optional<Side> side) {
        return [this, side] { drill(treeDrill(side), problemSet(ProblemSet::Scope::Board)->title()); };
    };
    connect(makeAction(this, "view.train", tr("T&rain"), {QKeySequence("Ctrl+3")}), &QAction::triggered, this, [this] {
        enableActions();
        setUp(true);
    });
    add(menu_, "train.review", tr("&Review Due Cards"), [this] { review(); });
    add(menu_, "train.progress", tr("Training Pr&ogress"), [this] { showProgress(); });
    menu_->addSeparator();
    add(menu_, "train.practise", tr("&Practise the Listed Problems"), practiseFrom(ProblemSet::Scope::List),
        {QKeySequence("F6")});
    add(menu_, "train.practiseThis", tr("Practise &This Problem"), practiseFrom(ProblemSet::Scope::Board),
        {QKeySequence("Shift+F6")});
    add(menu_, "train.guess", tr("&Guess the Move"), [this] { guess(); });
    QMenu* drills = menu_->addMenu(tr("&Drill"));
    add(drills, "train.drillWhite", {}, drillAs(Side::White));
    add(drills, "train.drillBlack", {}, drillAs(Side::Black));
    add(drills, "train.drillBoth", tr("Drill Both &Sides of This Tree"), drillAs(std::nullopt));
    add(drills, "train.repertoires", tr("Drill My &Repertoires"),
        [this] { drill(repertoireDrills(), tr("My repertoires")); });
    menu_->addMenu(tr("&While Practising"))->addActions(practiceView_->actions());
    menu_->addSeparator();
    add(menu_, "train.mistakes", tr("&Learn from My Mistakes…"), [this] {
        addOwnCards(tr("Learn from My Mistakes"), mistakesIn, db::ProgressFile::Known::KeepSchedule,
                    tr("No move is marked ? with a better one beside it. Analyze the games first."));
    });
    add(menu_, "train.slips", tr("Find &Slips in My Games…"), [this] { findSlips(); });
    menu_->addSeparator();
    add(menu_, "train.makeProblem", tr("&Make a Problem of This Position"), [this] {
        const Game problem = training::problemAt(browser_.cursor().game(), browser_.cursor().node());
        emit problemMade(problem, training::Problem::from(problem, training::Convention::Flags)->start());
    });
    add(menu_, "train.check", tr("&Check Problems…"), [this] { check(); });
    add(menu_, "train.sheets", tr("Print Problem S&heets…"), [this] { printSheets(); });
    for (const char* id : {"train.practise", "train.practiseThis", "train.guess", "train.drillWhite",
                           "train.drillBlack", "train.drillBoth", "train.repertoires"})
        connect(action(id), &QAction::triggered, this, [this, id] { courseAction_ = id; });
}

QAction* Trainer::action(const QString& id) const
{
    return findChild<QAction*>(id, Qt::FindDirectChildrenOnly);
}

void Trainer::enableActions()
{
    const GameCursor& cursor = browser_.cursor();
    const bool hasMoves = cursor.position() && cursor.game().tree.firstChild(rootNode);
    for (const char* id :
         {"train.practiseThis", "train.guess", "train.drillWhite", "train.drillBlack", "train.drillBoth"})
        action(id)->setEnabled(hasMoves);
    for (const char* id : {"train.practise", "train.mistakes", "train.slips", "train.check", "train.sheets"})
        action(id)->setEnabled(hasMoves || !browser_.listing()->games.empty());
    for (const auto& [id, side] : {std::pair("train.drillWhite", Side::White), {"train.drillBlack", Side::Black}})
        action(id)->setText(tr("Drill This Tree as &%1").arg(sideText(cursor.game().info.rules, side)));
    action("train.makeProblem")->setEnabled(cursor.position() && !cursor.isUnaided());
    action("train.review")->setEnabled(progress_.summary().dueNow > 0);
}

void Trainer::enableOtherMenus()
{
    for (const QMenuBar* bar : window()->findChildren<QMenuBar*>(Qt::FindDirectChildrenOnly)) {
        for (QAction* menu : bar->actions())
            menu->setEnabled(!isUp_ || worksWhileTraining(menu));
    }
    for (const QToolBar* bar : window()->findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
        for (QAction* tool : bar->actions()) {
            if (auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(tool)))
                button->setEnabled(tool->isEnabled() && (!isUp_ || worksWhileTraining(tool)));
        }
    }
}

bool Trainer::keepsFromWindow(const QKeyEvent& key) const
{
    const QKeySequence pressed(QKeyCombination(key.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(key.key())));
    return std::ranges::any_of(window()->findChildren<QAction*>(), [&](const QAction* other) {
        return other->isEnabled() && other->shortcuts().contains(pressed) && !worksWhileTraining(other);
    });
}

bool Trainer::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && keepsFromWindow(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

} // namespace kifolio::ui
