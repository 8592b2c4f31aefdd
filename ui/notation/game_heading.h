#pragma once

#include <QFrame>

class QLabel;
class QToolButton;

namespace kifolio::ui {

class GameCursor;

/// Two lines that say who played, with what result, where and when, and two more for the type, names and
/// description of a file that has them. A game with moves and no tags gets a button that asks for them.
class GameHeading : public QFrame {
    Q_OBJECT

public:
    /// The action gets a button beside the second line.
    GameHeading(const GameCursor& cursor, QAction* allTags, QWidget* parent);

signals:
    void editRequested();

private:
    void showGame();
    void showFile();
    [[nodiscard]] QString titleText() const;

    const GameCursor& cursor_;
    QLabel* players_;
    QLabel* result_;
    QLabel* occasion_;
    QLabel* file_;
    QLabel* description_;
    QToolButton* allTags_;
    QToolButton* addTags_;
};

} // namespace kifolio::ui
