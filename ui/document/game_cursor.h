#pragma once

#include "core/rules/symmetry.h"
#include "ui/document/game_document.h"

namespace kifolio::ui {

/// The game that is shown and the place in it, which all views share. It lives on the GUI thread.
/// Every accessor is up to date before any signal is sent.
class GameCursor : public QObject {
    Q_OBJECT

public:
    /// Starts with a new game of the default rules.
    explicit GameCursor(QObject* parent = nullptr);

    /// A node that the game does not have is taken as the root. Views show the board turned; the game stays as it is.
    void setGame(Game game, NodeId node = rootNode, Symmetry turned = {});
    /// Like setGame, for a game that keeps its history and may be shown again.
    void setDocument(std::shared_ptr<GameDocument> document, NodeId node = rootNode, Symmetry turned = {});
    [[nodiscard]] const std::shared_ptr<GameDocument>& document() const { return document_; }
    /// Tells what the file says of itself, which only its first game carries. It holds until the next setGame.
    void setFileInfo(FileInfo info);
    [[nodiscard]] const FileInfo& fileInfo() const { return document_->fileInfo(); }

    [[nodiscard]] const Game& game() const { return document_->game(); }
    [[nodiscard]] bool isUnaided() const { return !document_->unaidedReason().isEmpty(); }
    [[nodiscard]] NodeId node() const { return node_; }
    /// Null for a game without rules. Valid until the next signal.
    [[nodiscard]] const Position* position() const { return position_.get(); }
    /// How the position came from the one before, if that was a single step forward or back.
    [[nodiscard]] const std::optional<Transition>& transition() const { return transition_; }

    [[nodiscard]] Symmetry turned() const { return turned_; }
    /// The board as the user sees it. Its labels stay in their usual places, unless turning has changed its shape.
    [[nodiscard]] const BoardSpec& shownBoard() const { return shownBoard_; }
    [[nodiscard]] Square shownSquare(Square inGame) const;
    [[nodiscard]] Square gameSquare(Square shown) const;
    [[nodiscard]] Setup shownSetup() const;
    /// A move of the game as people read it, by the labels of the shown board.
    [[nodiscard]] QString shownLabel(const Move& move, const Position& before) const;
    /// Like play, for a move in the squares that the user sees.
    void playShown(const Move& move);

    void goTo(NodeId node);
    /// This and back go on to a comment where the record's jump flags say so.
    void forward();
    void back();
    void toStart();
    /// Goes to the end of the current line.
    void toEnd();
    void previousVariation();
    /// Goes to the current move's next alternative or, if it has none at all, to the next move's first.
    void nextVariation();

    /// Follows the move if the game has it here, and otherwise adds it after the others. Ignores an illegal one.
    void play(const Move& move);
    /// GameDocument::edit at the current node.
    bool edit(const QString& name, const GameDocument::Change& change, const QString& mergeKey = {});

signals:
    /// Another document is shown, or this one has other rules now. positionChanged follows.
    void gameChanged();
    /// Something in the same game was edited: moves, annotations or tags. positionChanged follows if the node or its
    /// position is another.
    void gameEdited();
    void positionChanged();
    /// The shown document's unaidedReason is another. With another document it comes after positionChanged.
    void unaidedChanged();

private:
    void showWhole(NodeId node);
    void followEdit(std::optional<NodeId> wanted);
    void moveTo(NodeId node);
    void inferTurn();

    std::shared_ptr<GameDocument> document_;
    const Rules* rules_ = nullptr;
    Symmetry turned_;
    BoardSpec shownBoard_;
    NodeId node_ = rootNode;
    std::unique_ptr<Position> position_;
    std::optional<Transition> transition_;
};

} // namespace kifolio::ui
