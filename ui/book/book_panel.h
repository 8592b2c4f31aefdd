#pragma once

#include "core/engines/search.h"
#include "ui/board/board_tool.h"
#include "ui/book/book_session.h"
#include "ui/book/book_table.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace kifolio::ui {

class Browser;

/// The book editor: the open book's moves for the board's position. The ids of its actions are book.addNext, .weight,
/// .delete, .games, .undo and .redo.
class BookPanel : public QFrame, private BoardTool {
    Q_OBJECT

public:
    BookPanel(Browser& browser, BoardView& board, QWidget* parent = nullptr);

    [[nodiscard]] BookSession& session() { return session_; }
    /// Adds a button beside the book's name.
    void addButton(QAction* action);
    /// Adds a button that is shown while no book is open.
    void offer(QAction* action);
    /// What an engine thinks of the board's position. Scores are remembered, so that a move shows that of its position.
    void showEngineLines(std::span<const EngineLine> lines);

signals:
    void moveHovered(const std::optional<kifolio::Move>& move);
    /// The user wants to see the games that match this query in this library, file or folder.
    void gamesRequested(const QString& path, const QString& query);
    void revealRequested();
    /// The points of the rows that have a letter, as the user sees them.
    void lettersChanged(const std::vector<std::pair<kifolio::Square, QString>>& letters);

protected:
    void showEvent(QShowEvent* event) override;

private:
    bool takeMove(const Move& move) override;
    bool keyPress(const QKeyEvent& event) override;

    void makeActions();
    void layOut();
    void followBoard();
    void countGames();
    void showMoves(bool isNewPosition);
    [[nodiscard]] std::vector<BookTable::Row> rows() const;
    void showStatus();
    void deleteMove();
    void showGames();

    Browser& browser_;
    BookSession session_;
    BookTable* table_;
    QLabel* title_;
    QLabel* message_;
    QLabel* notice_;
    QToolButton* cancel_;
    QBoxLayout* buttons_;
    QWidget* offers_;
    QAction* addNext_ = nullptr;
    QAction* weight_ = nullptr;
    QAction* delete_ = nullptr;
    QAction* games_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    openings::Way way_;
    openings::PlacePtr place_; ///< Null unless a book is open and is of the board's game.
    MoveTally tally_;
    std::map<Key, Evaluation> scores_;
    JobSlot counting_;
};

} // namespace kifolio::ui
