#pragma once

#include <QFrame>

class QLabel;

namespace kifolio {
struct GameInfo;
}

namespace kifolio::ui {

/// Two lines that say who played, with what result, where and when. Hidden for a game without tags.
class GameHeading : public QFrame {
    Q_OBJECT

public:
    /// The action gets a button beside the second line.
    explicit GameHeading(QAction* allTags, QWidget* parent = nullptr);

    void showGame(const GameInfo& info);

private:
    QLabel* players_;
    QLabel* result_;
    QLabel* occasion_;
};

} // namespace kifolio::ui
