#pragma once

#include <QStackedWidget>

#include <array>

namespace kifolio::ui {

class GameCursor;

/// The cursor's game as notation or as a move tree, whichever suits it. Its action view.moveTree shows the other.
class RecordPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit RecordPanel(GameCursor& cursor, QWidget* parent = nullptr);

private:
    std::array<bool, 2> showsTree_{false, true}; ///< By whether the tree suits the game.
};

} // namespace kifolio::ui
