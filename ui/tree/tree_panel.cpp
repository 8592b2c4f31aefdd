#include "ui/tree/tree_panel.h"

#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"
#include "ui/notation/game_heading.h"
#include "ui/tree/node_text.h"
#include "ui/tree/tree_view.h"

#include <QBoxLayout>
#include <QSplitter>

namespace kifolio::ui {

TreePanel::TreePanel(GameCursor& cursor, QWidget* parent) : QFrame(parent)
{
    setObjectName("treePanel");
    setAccessibleName(tr("Move tree and comment"));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    QAction* info = makeAction(this, "tree.info", tr("Game &Info"));
    QAction* toggleFold = makeAction(this, "tree.toggleFold", tr("Fold or Unfold After This Move"));
    QAction* fold = makeAction(this, "tree.fold", tr("Fold the Tree's Variations"));
    QAction* unfold = makeAction(this, "tree.unfold", tr("Unfold the Tree"));
    info->setCheckable(true);
    info->setIconText(tr("Info"));
    addActions({info, toggleFold, fold, unfold});

    auto* tree = new TreeView(cursor);
    auto* text = new NodeText(cursor);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(tree);
    splitter->addWidget(text);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({500, 500});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new GameHeading(cursor, info, this));
    layout->addWidget(splitter, 1);
    setFocusProxy(tree);

    connect(info, &QAction::toggled, text, &NodeText::setFactsOnly);
    connect(toggleFold, &QAction::triggered, tree, [tree, &cursor] { tree->toggleFold(cursor.node()); });
    connect(fold, &QAction::triggered, tree, [tree] { tree->setAllFolded(true); });
    connect(unfold, &QAction::triggered, tree, [tree] { tree->setAllFolded(false); });
}

bool TreePanel::suits(const Game& game)
{
    constexpr std::size_t mostNodesInNotation = 10'000;
    return game.info.rules &&
           (game.info.rules->board().grid == BoardSpec::Grid::Intersections || game.tree.size() > mostNodesInNotation);
}

void TreePanel::editComment(Comment::Place place)
{
    findChild<NodeText*>()->editComment(place);
}

} // namespace kifolio::ui
