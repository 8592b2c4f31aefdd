#pragma once

#include "core/tree/comment.h"

#include <QFrame>

namespace kifolio {
struct Game;
}

namespace kifolio::ui {

class GameCursor;

/// The game's heading, its move tree and the current node's text. The ids of its actions() are tree.info, which is
/// checkable, and tree.toggleFold, .fold and .unfold.
class TreePanel : public QFrame {
    Q_OBJECT

public:
    explicit TreePanel(GameCursor& cursor, QWidget* parent = nullptr);

    /// Edits that comment of the current move where it is shown.
    void editComment(Comment::Place place);

    /// Whether the game reads better here than as notation: it is played on intersections, or its tree is huge.
    [[nodiscard]] static bool suits(const Game& game);
};

} // namespace kifolio::ui
