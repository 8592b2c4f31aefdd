#pragma once

#include "core/tree/game_tree.h"
#include "ui/collection/job_slot.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QPushButton;

namespace kifolio::ui {

class GameCursor;

/// Shows while the game has transpositions: how many, or which other line reaches the current position.
/// Its action, edit.transposition, goes to that line, or else to the next place that has one.
class TranspositionBar : public QFrame {
    Q_OBJECT

public:
    explicit TranspositionBar(GameCursor& cursor, QWidget* parent = nullptr);

private:
    void search();
    void refresh();
    void goOn();
    /// The next node of the current one's group.
    [[nodiscard]] std::optional<NodeId> otherWay() const;
    [[nodiscard]] QString wayTo(NodeId other) const;

    GameCursor& cursor_;
    QAction* next_;
    QLabel* text_;
    QPushButton* other_;
    std::vector<std::vector<NodeId>> groups_;
    QTimer pause_;
    JobSlot searching_;
};

} // namespace kifolio::ui
