#pragma once

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace kifolio::ui {

class GameCursor;

/// Each side's accuracy in the cursor's game, and its faults. Choosing one goes to it.
class AccuracyDialog : public QDialog {
    Q_OBJECT

public:
    explicit AccuracyDialog(GameCursor& cursor, QWidget* parent = nullptr);

private:
    void showGame();

    GameCursor& cursor_;
    QLabel* players_;
    QTreeWidget* totals_;
    QTreeWidget* faults_;
    QLabel* source_;
};

} // namespace kifolio::ui
