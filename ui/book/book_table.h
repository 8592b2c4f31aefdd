#pragma once

#include "core/openings/book.h"
#include "core/query/move_tally.h"

#include <QTreeWidget>

namespace kifolio::ui {

/// A position's book moves, and after them the commonest others of the reference games. A click with either button, or
/// Enter, chooses a move. A click on a weight, or a digit, edits it.
class BookTable : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { MoveColumn, WeightColumn, ShareColumn, GamesColumn, ScoreColumn, EngineColumn, MenuColumn };

    struct Row {
        openings::MoveCode code{};
        QString label;
        std::optional<Move> move;                 ///< Nothing for an illegal entry.
        std::optional<openings::BookEntry> entry; ///< Nothing for a move that the book lacks.
        double share = 0;
        GameTally games;
        QString results; ///< Of those games, in words.
        QString engine;
    };

    explicit BookTable(QWidget* parent = nullptr);

    /// Rows that are of the same moves as before are changed in place, which disturbs no editing.
    void setRows(std::vector<Row> rows, bool isNewPosition);

    /// Null if there is none.
    [[nodiscard]] const Row* currentRow() const { return rowAt(currentIndex()); }
    void editWeight();

signals:
    void moveChosen(const kifolio::Move& move);
    void moveHovered(const std::optional<kifolio::Move>& move);
    void weightEntered(const kifolio::Move& move, int weight);
    /// These two are for the current row.
    void menuRequested(QPoint where);
    void deleteRequested();
    void undoRequested();
    void redoRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void commitData(QWidget* editor) override;

private:
    [[nodiscard]] const Row* rowAt(const QModelIndex& index) const;
    void fill(QTreeWidgetItem& item, const Row& row);
    void choose(const Row* row);

    std::vector<Row> rows_;
};

} // namespace kifolio::ui
