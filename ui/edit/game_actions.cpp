#include "ui/edit/game_actions.h"

#include "core/analysis/engine_notes.h"
#include "core/edit/strip.h"
#include "core/formats/record.h"
#include "ui/commands/dialogs.h"
#include "ui/edit/edit_notice.h"
#include "ui/edit/file_info_dialog.h"
#include "ui/edit/node_dialog.h"
#include "ui/edit/tags_dialog.h"
#include "ui/edit/text_dialog.h"

namespace kifolio::ui {

GameActions::GameActions(GameCursor& cursor, EditNotice& notice, QWidget& window) : ActionSet(cursor, &window)
{
    add(makeAction(this, "edit.comment", tr("&Comment"), {QKeySequence(Qt::Key_Return), QKeySequence(Qt::Key_Enter)},
                   "comment"),
        [this] { emit commentRequested(Comment::Place::AfterMove); });
    // SGF has one comment a node.
    add(
        makeAction(this, "edit.commentBefore", tr("Comment &Before the Move"), {QKeySequence("Shift+Return")}),
        [this] { return node() != rootNode; },
        [this] {
            const bool isPgn = formatOf(this->cursor().game().info) == Format::Pgn;
            if (!isPgn)
                this->cursor().goTo(*tree().parent(node()));
            emit commentRequested(isPgn ? Comment::Place::BeforeMove : Comment::Place::AfterMove);
        });
    makeHistoryActions();
    makeDialogActions(window);
    makeStripActions(notice);
}

void GameActions::makeHistoryActions()
{
    QAction* undo = makeAction(this, "edit.undo", tr("&Undo"), {QKeySequence("Ctrl+Z")}, "undo");
    QAction* redo =
        makeAction(this, "edit.redo", tr("&Redo"), {QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")}, "redo");
    connect(undo, &QAction::triggered, this, [this] { cursor().document()->undo(); });
    connect(redo, &QAction::triggered, this, [this] { cursor().document()->redo(); });
    follow([this, undo, redo] {
        const GameDocument& document = *cursor().document();
        undo->setEnabled(!document.undoName().isEmpty());
        redo->setEnabled(!document.redoName().isEmpty());
        undo->setText(tr("&Undo %1").arg(document.undoName()).trimmed());
        redo->setText(tr("&Redo %1").arg(document.redoName()).trimmed());
    });
}

void GameActions::makeDialogActions(QWidget& window)
{
    add(makeAction(this, "edit.node", tr("Move &Properties…"), {QKeySequence("Alt+Return")}, "properties"),
        [this, &window] { showDialog<NodeDialog>(cursor(), &window); });
    add(makeAction(this, "edit.tags", tr("Tags and Game &Info…"), {QKeySequence("Ctrl+I")}, "tags"),
        [this, &window] { showDialog<TagsDialog>(cursor(), &window); });
    add(
        makeAction(this, "edit.fileInfo", tr("&File Properties…")),
        [this] { return formatOf(cursor().game().info) != Format::Pgn; },
        [this, &window] { showDialog<FileInfoDialog>(cursor(), &window); });
    connect(makeAction(this, "edit.text", tr("Edit as Te&xt…")), &QAction::triggered, this,
            [this, &window] { showDialog<TextDialog>(cursor(), &window); });
}

void GameActions::makeStripActions(EditNotice& notice)
{
    const auto addStrip = [&](const char* id, const QString& text, void (*strip)(GameEditor&)) {
        QAction* action = makeAction(this, id, text);
        add(action, [this, action, strip, &notice] {
            const GameDocument::Revision before = cursor().document()->revision();
            editHere(action, strip);
            if (cursor().document()->revision() == before)
                notice.tell(tr("This game has none."), TextRole::Secondary);
        });
    };
    addStrip("strip.comments", tr("Strip &Comments"), &stripComments);
    addStrip("strip.variations", tr("Strip &Variations"), &stripVariations);
    addStrip("strip.marks", tr("Strip &Glyphs and Marks"), &stripMarks);
    addStrip("strip.engineNotes", tr("Strip &Engine Notes"), &stripEngineNotes);
}

} // namespace kifolio::ui
