#include "ui/shell/record_panel.h"

#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"
#include "ui/notation/notation_view.h"
#include "ui/tree/tree_panel.h"

namespace kifolio::ui {

RecordPanel::RecordPanel(GameCursor& cursor, QWidget* parent) : QStackedWidget(parent)
{
    QAction* tree = makeAction(this, "view.moveTree", tr("Move &Tree"), {QKeySequence("Ctrl+Shift+T")});
    tree->setCheckable(true);
    const auto choice = [this, &cursor]() -> bool& { return showsTree_.at(TreePanel::suits(cursor.game()) ? 1 : 0); };
    // Connected before the views are, so that the one about to be hidden does not lay out a game that it will not show.
    connect(&cursor, &GameCursor::gameChanged, tree, [tree, choice] { tree->setChecked(choice()); });
    connect(tree, &QAction::toggled, this, [this, choice](bool isOn) {
        choice() = isOn;
        setCurrentIndex(isOn ? 1 : 0);
    });
    addWidget(new NotationView(cursor));
    addWidget(new TreePanel(cursor));
}

} // namespace kifolio::ui
