#pragma once

#include "core/tablebase/tablebase.h"
#include "ui/collection/job_slot.h"

#include <QWidget>

class QLabel;

namespace kifolio::ui {

class MoveTable;
class GameCursor;

/// The tablebases' result of each move from the cursor's position. It hides itself where they have nothing to say.
/// A click or Enter plays a move.
class TablebaseView : public QWidget {
    Q_OBJECT

public:
    explicit TablebaseView(GameCursor& cursor, QWidget* parent = nullptr);

signals:
    void moveHovered(const std::optional<kifolio::Move>& move);
    void shownChanged();

private:
    void lookUp();
    void showMoves(const Result<std::vector<tablebase::RatedMove>>& moves);
    [[nodiscard]] std::optional<Move> moveAt(int row) const;
    void play(int row);

    GameCursor& cursor_;
    QLabel* summary_;
    MoveTable* table_;
    std::vector<tablebase::RatedMove> moves_; ///< None while the rows are another position's.
    JobSlot probing_;
};

} // namespace kifolio::ui
