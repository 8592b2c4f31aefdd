#include "ui/shell/record_panel.h"

#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"
#include "ui/notation/notation_view.h"
#include "ui/tree/tree_panel.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QStackedWidget>

namespace kifolio::ui {

RecordPanel::RecordPanel(GameCursor& cursor, QWidget* parent) : QWidget(parent), views_(new QStackedWidget)
{
    QAction* tree = makeAction(this, "view.moveTree", tr("Move &Tree"), {QKeySequence("Ctrl+Shift+T")});
    tree->setCheckable(true);
    const auto choice = [this, &cursor]() -> bool& { return showsTree_.at(TreePanel::suits(cursor.game()) ? 1 : 0); };
    // Connected before the views are, so that the one about to be hidden does not lay out a game that it will not show.
    connect(&cursor, &GameCursor::gameChanged, tree, [tree, choice] { tree->setChecked(choice()); });
    connect(tree, &QAction::toggled, this, [this, choice](bool isOn) {
        choice() = isOn;
        views_->setCurrentIndex(isOn ? 1 : 0);
    });
    notation_ = new NotationView(cursor);
    tree_ = new TreePanel(cursor);
    connect(notation_, &NotationView::tagsRequested, this, &RecordPanel::tagsRequested);
    views_->addWidget(notation_);
    views_->addWidget(tree_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(views_, 1);
}

void RecordPanel::keyPressEvent(QKeyEvent* event)
{
    if (!event->text().isEmpty() && event->text().front().isLetterOrNumber())
        emit typed(event);
    else
        event->ignore();
}

void RecordPanel::addFooter(QWidget* footer)
{
    layout()->addWidget(footer);
}

void RecordPanel::addBelowMoves(QWidget* widget)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(1, widget);
}

void RecordPanel::offer(const QList<QAction*>& actions)
{
    for (QWidget* view : std::initializer_list<QWidget*>{notation_, tree_})
        view->insertActions(view->actions().front(), actions);
}

void RecordPanel::editComment(Comment::Place place)
{
    if (views_->currentWidget() == tree_)
        tree_->editComment(place);
    else
        notation_->editComment(place);
}

} // namespace kifolio::ui
