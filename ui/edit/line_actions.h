#pragma once

#include "ui/edit/action_set.h"

namespace kifolio::ui {

class EditNotice;

/// Marks text on the clipboard as a line, which Paste adds to the game instead of opening it.
constexpr const char* lineMimeType = "application/x-kifolio-line";

/// The actions line.promote, .makeMain, .raise, .demote, .deleteFrom, .deleteAfter, .deleteVariation, .cut, .copy,
/// .paste, .nullMove and .replaceMove.
class LineActions : public ActionSet {
    Q_OBJECT

public:
    LineActions(GameCursor& cursor, EditNotice& notice, QObject* parent);

private:
    struct Replacing {
        std::weak_ptr<GameDocument> document;
        GameDocument::Revision revision;
        NodeId node;
    };

    void makeOrderActions();
    void makeDeleteActions();
    void makeClipboardActions();
    void makeMoveActions();
    bool copyLine();
    void pasteClipboard();
    void setReplacing(bool isOn);
    void finishReplacing();

    EditNotice& notice_;
    QAction* replace_ = nullptr;
    std::optional<Replacing> replacing_;
};

} // namespace kifolio::ui
