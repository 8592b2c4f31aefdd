#pragma once

#include <QObject>

class QAction;
class QWidget;

namespace kifolio::ui {

class BoardView;
class GameCursor;

/// What large boards and games without rules need. It adds these actions to the panel, which owns it: board.zoomIn,
/// .zoomOut, .zoomAll, .panLeft, .panRight, .panUp, .panDown, and the checkable .legalityOff.
class VariantActions : public QObject {
    Q_OBJECT

public:
    VariantActions(GameCursor& cursor, BoardView& board, QWidget& panel);

private:
    void makeZoomActions();
    void showLegality();
    void switchLegality(bool isOff);

    GameCursor& cursor_;
    BoardView& board_;
    QWidget& panel_;
    QAction* legalityOff_;
};

} // namespace kifolio::ui
