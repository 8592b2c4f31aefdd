#pragma once

#include <QFrame>

namespace kifolio::ui {

class GameCursor;

/// Shows while the game has tried moves: a notice, and a button that discards them.
class TriedBar : public QFrame {
    Q_OBJECT

public:
    TriedBar(GameCursor& cursor, const QString& notice, QWidget* parent);
};

} // namespace kifolio::ui
