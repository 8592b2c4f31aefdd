#include "ui/notation/notation_view.h"

#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"
#include "ui/notation/game_heading.h"
#include "ui/notation/move_text.h"

#include <QBoxLayout>

namespace kifolio::ui {

NotationView::NotationView(GameCursor& cursor, QWidget* parent) : QFrame(parent)
{
    setObjectName("notation");
    setAccessibleName(tr("Notation"));
    setContextMenuPolicy(Qt::ActionsContextMenu);

    QAction* figurines = makeAction(this, "notation.figurines", tr("Fi&gurines"));
    QAction* allTags = makeAction(this, "notation.allTags", tr("All &Tags"));
    QAction* engineData = makeAction(this, "notation.engineData", tr("&Engine Data in Comments"));
    QAction* fold = makeAction(this, "notation.fold", tr("Fold Variations"));
    QAction* unfold = makeAction(this, "notation.unfold", tr("Unfold Variations"));
    figurines->setCheckable(true);
    allTags->setCheckable(true);
    engineData->setCheckable(true);
    allTags->setIconText(tr("Tags"));

    addActions({figurines, allTags, engineData, fold, unfold});

    auto* heading = new GameHeading(cursor, allTags, this);
    auto* text = new MoveText(cursor);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(heading);
    layout->addWidget(text, 1);
    setFocusProxy(text);

    connect(figurines, &QAction::toggled, text, &MoveText::setFigurines);
    connect(allTags, &QAction::toggled, text, &MoveText::setAllTags);
    connect(engineData, &QAction::toggled, text, &MoveText::setEngineData);
    connect(heading, &GameHeading::editRequested, this, &NotationView::tagsRequested);
    connect(fold, &QAction::triggered, text, [text] { text->setAllFolded(true); });
    connect(unfold, &QAction::triggered, text, [text] { text->setAllFolded(false); });
}

void NotationView::editComment(Comment::Place place)
{
    findChild<MoveText*>()->editComment(place);
}

} // namespace kifolio::ui
