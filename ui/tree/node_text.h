#pragma once

#include "core/tree/comment.h"

#include <QTextEdit>

namespace kifolio::ui {

class CommentEditor;
class GameCursor;

/// The current node's move, name, judgements and comment. The facts about the game follow at the root, and
/// everywhere in a game whose moves have no comments.
class NodeText : public QTextEdit {
    Q_OBJECT

public:
    explicit NodeText(GameCursor& cursor, QWidget* parent = nullptr);

    /// Shows the facts about the game at every node, in place of its own text.
    void setFactsOnly(bool factsOnly);
    /// Opens an editor under the title. A click on the text does too.
    void editComment(Comment::Place place);
    [[nodiscard]] QSize minimumSizeHint() const override { return {120, 48}; }

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void rewrite();
    void placeEditor();
    void writeNode(QTextCursor& out) const;
    void writeFacts(QTextCursor& out) const;
    [[nodiscard]] QString moveTitle() const;

    GameCursor& cursor_;
    CommentEditor* editor_;
    bool factsOnly_ = false;
};

} // namespace kifolio::ui
