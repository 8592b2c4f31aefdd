#pragma once

#include "core/tree/comment.h"

#include <QWidget>

#include <array>

class QStackedWidget;

namespace kifolio::ui {

class GameCursor;
class NotationView;
class TreePanel;

/// The cursor's game as notation or as a move tree, whichever suits it. Its action view.moveTree shows the other.
class RecordPanel : public QWidget {
    Q_OBJECT

public:
    explicit RecordPanel(GameCursor& cursor, QWidget* parent = nullptr);

    void addFooter(QWidget* footer);
    /// Above every footer.
    void addBelowMoves(QWidget* widget);
    /// Puts them first in both views' context menus.
    void offer(const QList<QAction*>& actions);
    void editComment(Comment::Place place);

signals:
    /// A key that neither view has a use for, such as the start of a move.
    void typed(QKeyEvent* event);
    void tagsRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::array<bool, 2> showsTree_{false, true}; ///< By whether the tree suits the game.
    QStackedWidget* views_;
    NotationView* notation_ = nullptr;
    TreePanel* tree_ = nullptr;
};

} // namespace kifolio::ui
