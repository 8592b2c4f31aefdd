#pragma once

#include "core/tree/game.h"

#include <QPlainTextEdit>
#include <QPointer>

namespace kifolio::ui {

class GameCursor;

/// Edits a comment of the node at which it begins. Every keystroke is in the game at once, so no way of leaving loses a
/// word. It is hidden until it begins, and its owner places it.
class CommentEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    CommentEditor(GameCursor& cursor, QWidget* parent);

    /// The root has only a comment after it.
    void begin(Comment::Place place);
    void finish();
    /// Nothing unless a comment is being edited.
    [[nodiscard]] std::optional<Comment::Place> place() const { return place_; }
    [[nodiscard]] NodeId node() const { return node_; }
    /// Whether the edit that the cursor is telling of is this editor's own.
    [[nodiscard]] bool isWriting() const { return isWriting_; }
    /// Enough for the whole text at the present width.
    [[nodiscard]] int neededHeight() const;

signals:
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void write();
    void followPosition();
    void followGame();
    [[nodiscard]] std::string prose() const;

    GameCursor& cursor_;
    std::optional<Comment::Place> place_;
    NodeId node_ = rootNode;
    std::size_t knownNodes_ = 0;
    std::string typed_;
    std::string shownProse_;
    QString mergeKey_;
    bool isWriting_ = false;
    QPointer<QWidget> formerFocus_;
};

} // namespace kifolio::ui
