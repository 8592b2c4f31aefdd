#include "ui/notation/notation_view.h"

#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"
#include "ui/notation/game_heading.h"
#include "ui/notation/move_text.h"
#include "ui/notation/tried_bar.h"

#include <QBoxLayout>

namespace kifolio::ui {

NotationView::NotationView(GameCursor& cursor, QWidget* parent) : QFrame(parent)
{
    setObjectName("notation");
    setAccessibleName(tr("Notation"));
    setContextMenuPolicy(Qt::ActionsContextMenu);

    QAction* figurines = makeAction(this, "notation.figurines", tr("Fi&gurines"));
    QAction* allTags = makeAction(this, "notation.allTags", tr("All &Tags"));
    QAction* fold = makeAction(this, "notation.fold", tr("Fold Variations"));
    QAction* unfold = makeAction(this, "notation.unfold", tr("Unfold Variations"));
    QAction* discard = makeAction(this, "notation.discardTried", tr("&Discard Tried Moves"));
    figurines->setCheckable(true);
    allTags->setCheckable(true);
    allTags->setIconText(tr("Tags"));
    addActions({figurines, allTags, fold, unfold, discard});

    auto* heading = new GameHeading(cursor, allTags, this);
    auto* text = new MoveText(cursor);
    auto* triedBar = new TriedBar(cursor, tr("Moves in italics are only tried, not saved."), this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(heading);
    layout->addWidget(text, 1);
    layout->addWidget(triedBar);
    setFocusProxy(text);

    const auto refresh = [&cursor, discard] { discard->setEnabled(cursor.hasTriedMoves()); };
    connect(&cursor, &GameCursor::gameChanged, this, refresh);
    connect(&cursor, &GameCursor::treeChanged, this, refresh);
    connect(figurines, &QAction::toggled, text, &MoveText::setFigurines);
    connect(allTags, &QAction::toggled, text, &MoveText::setAllTags);
    connect(fold, &QAction::triggered, text, [text] { text->setAllFolded(true); });
    connect(unfold, &QAction::triggered, text, [text] { text->setAllFolded(false); });
    connect(discard, &QAction::triggered, &cursor, &GameCursor::discardTriedMoves);
    refresh();
}

} // namespace kifolio::ui
