#pragma once

#include "core/tree/comment.h"

#include <QFrame>

namespace kifolio::ui {

class GameCursor;

/// The cursor's game as a book prints it, under a short heading. The ids of its actions() are notation.figurines,
/// .allTags and .engineData, which are checkable, and .fold and .unfold.
class NotationView : public QFrame {
    Q_OBJECT

public:
    explicit NotationView(GameCursor& cursor, QWidget* parent = nullptr);

    /// Edits that comment of the current move where it is shown.
    void editComment(Comment::Place place);

signals:
    void tagsRequested();
};

} // namespace kifolio::ui
