#pragma once

#include "ui/board/board_tool.h"
#include "ui/document/game_cursor.h"
#include "ui/match/match_run.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace kifolio::ui {

class BoardPanel;

/// Runs a match and shows it: the live board, the standings and the games so far. Closing it stops the match.
class MatchWindow : public QWidget, private BoardTool {
    Q_OBJECT

public:
    explicit MatchWindow(MatchSetup setup);
    ~MatchWindow() override;

signals:
    void openRequested(const QString& file);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    // The board is for watching.
    bool press(const BoardPointer& /*pointer*/) override { return true; }
    [[nodiscard]] bool takesClicks() const override { return true; }

    void setUpTable();
    void showProgress();
    void showRows();
    void showBoard();
    void showClocks(const LiveMatchGame* live);
    [[nodiscard]] QString statusText() const;

    MatchRun run_;
    GameCursor cursor_;
    BoardPanel* board_;
    QTreeWidget* games_;
    QLabel* status_;
    QPushButton* stop_;
    QPushButton* open_;
    std::size_t listedGames_ = 0; ///< The finished ones.
    int shownRow_ = -1;
    bool showsEnd_ = false;
};

} // namespace kifolio::ui
