#pragma once

#include "ui/edit/action_set.h"

namespace kifolio::ui {

class EditNotice;

/// The actions edit.undo, .redo, .comment, .commentBefore, .node, .tags, .fileInfo and .text, and strip.comments,
/// .variations, .marks and .engineNotes.
class GameActions : public ActionSet {
    Q_OBJECT

public:
    GameActions(GameCursor& cursor, EditNotice& notice, QWidget& window);

signals:
    void commentRequested(kifolio::Comment::Place place);

private:
    void makeHistoryActions();
    void makeDialogActions(QWidget& window);
    void makeStripActions(EditNotice& notice);
};

} // namespace kifolio::ui
