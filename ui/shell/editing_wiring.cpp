#include "ui/board/board_panel.h"
#include "ui/collection/data_folder.h"
#include "ui/document/unsaved_document.h"
#include "ui/edit/annotation_panel.h"
#include "ui/games/game_table.h"
#include "ui/games/games_panel.h"
#include "ui/saving/saving_actions.h"
#include "ui/shell/record_panel.h"
#include "ui/shell/tabs.h"
#include "ui/shell/wiring.h"

#include <QAction>
#include <QMainWindow>

namespace kifolio::ui {

void addAnnotating(const WindowParts& parts)
{
    auto* panel = new AnnotationPanel(parts.browser, parts.board.board(),
                                      std::bind_front(&GameTable::selectedGames, &parts.games.table()));
    parts.record.addFooter(panel);
    parts.record.offer(panel->moveActions());
    panel->takeKeysFrom(parts.board);
    QObject::connect(panel, &AnnotationPanel::treeMade, &parts.tabs, [parts](const Game& game) {
        parts.tabs.showDocument(unsavedDocument(AnnotationPanel::tr("Merge Games"), game));
    });
    QObject::connect(panel, &AnnotationPanel::commentRequested, &parts.record, [parts](Comment::Place place) {
        if (!parts.action("view.notation")->isChecked())
            parts.action("view.notation")->trigger();
        parts.record.editComment(place);
    });
    QObject::connect(&parts.record, &RecordPanel::tagsRequested, parts.action("edit.tags"), &QAction::trigger);
    QObject::connect(&parts.games.table(), &GameTable::commentRequested, panel, [parts](bool isBeforeMove) {
        parts.action(isBeforeMove ? "edit.commentBefore" : "edit.comment")->trigger();
    });
    QAction* palette = parts.action("view.palette");
    QObject::connect(parts.action("view.annotate"), &QAction::triggered, palette,
                     [palette] { palette->setChecked(true); });
    QObject::connect(parts.action("view.browse"), &QAction::triggered, palette,
                     [palette] { palette->setChecked(false); });
}

SavingActions& addSaving(const WindowParts& parts)
{
    const QString journals = dataFolder(parts.settings) + "/unsaved";
    auto* saving = new SavingActions(parts.browser, parts.tabs, journals, parts.window);
    parts.tabs.setSaver(saving->saver());
    // Above the palette, whose buttons must not move when the bar comes.
    parts.record.addBelowMoves(saving->makeSaveBar());
    return *saving;
}

} // namespace kifolio::ui
