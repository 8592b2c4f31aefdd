#pragma once

#include <QLabel>

namespace kifolio::ui {

class GameCursor;

/// Hides and disables a panel, and says why, while the cursor's game is to be played unaided.
class AidCover : public QLabel {
public:
    AidCover(const GameCursor& cursor, QWidget& panel);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace kifolio::ui
