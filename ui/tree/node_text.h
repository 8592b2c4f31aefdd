#pragma once

#include <QTextEdit>

namespace kifolio::ui {

class GameCursor;

/// The current node's move, name, judgements and comment. The facts about the game follow at the root, and
/// everywhere in a game whose moves have no comments.
class NodeText : public QTextEdit {
    Q_OBJECT

public:
    explicit NodeText(const GameCursor& cursor, QWidget* parent = nullptr);

    /// Shows the facts about the game at every node, in place of its own text.
    void setFactsOnly(bool factsOnly);
    [[nodiscard]] QSize minimumSizeHint() const override { return {120, 48}; }

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void rewrite();
    void writeNode(QTextCursor& out) const;
    void writeFacts(QTextCursor& out) const;
    [[nodiscard]] QString moveTitle() const;

    const GameCursor& cursor_;
    bool factsOnly_ = false;
};

} // namespace kifolio::ui
