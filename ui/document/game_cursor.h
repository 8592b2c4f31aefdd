#pragma once

#include "core/formats/file_info.h"
#include "core/rules/symmetry.h"
#include "core/tree/game.h"

#include <QObject>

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
    /// Tells what the file says of itself, which only its first game carries. It holds until the next setGame.
    void setFileInfo(FileInfo info);
    [[nodiscard]] const FileInfo& fileInfo() const { return fileInfo_; }

    /// The game with its tried moves.
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] NodeId node() const { return node_; }
    /// Null for a game without rules. Valid until the next positionChanged.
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

    /// Follows the move if the game has it here, and otherwise adds it as a tried move. Ignores an illegal one.
    void play(const Move& move);
    [[nodiscard]] bool isTried(NodeId node) const { return recorded_ && indexOf(node) >= recorded_->size(); }
    [[nodiscard]] bool hasTriedMoves() const { return recorded_.has_value(); }
    /// Leaves the game as it was given, and the cursor where its tried line branched off.
    void discardTriedMoves();

signals:
    /// Another game is shown. positionChanged follows.
    void gameChanged();
    /// The same game has gained or lost moves.
    void treeChanged();
    void positionChanged();

private:
    void moveTo(NodeId node);
    void inferTurn();

    Game game_;
    FileInfo fileInfo_;
    Symmetry turned_;
    BoardSpec shownBoard_;
    std::optional<GameTree> recorded_; ///< The tree as it was before the first tried move.
    NodeId node_ = rootNode;
    std::unique_ptr<Position> position_;
    std::optional<Transition> transition_;
};

} // namespace kifolio::ui
