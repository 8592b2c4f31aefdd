#pragma once

#include <QObject>

namespace kifolio::ui {

class BoardView;
class LiveGame;

/// For as long as it lives, the game's engine hears what is done with the pieces, and its answers reach the board.
class GuideLink : public QObject {
public:
    GuideLink(BoardView& board, LiveGame& game);
};

} // namespace kifolio::ui
