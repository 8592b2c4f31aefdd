#pragma once

#include "core/tree/game.h"
#include "ui/collection/job_slot.h"
#include "ui/theme/theme.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace kifolio::ui {

class BoardView;
class GameCursor;
class NewGameList;
class NewGameOptions;

/// Picks a game and its start, and shows what the board will be.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    /// It opens on these rules, which may be null.
    explicit NewGameDialog(const Rules* shown, QWidget* parent = nullptr);

signals:
    /// With `toPlay`, the user wants to choose the players and the clocks next.
    void chosen(const kifolio::Game& game, bool toPlay);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showChoice();
    void showRules(const Result<const Rules*>& rules);
    void showStart();
    void showOutcome(std::optional<Game> game, const QString& text, TextRole role);
    void showVariantFolder();
    void finish(bool toPlay);

    QLineEdit* filter_;
    NewGameList* list_;
    GameCursor* cursor_;
    BoardView* preview_;
    QLabel* title_;
    NewGameOptions* options_;
    QLabel* message_;
    QPushButton* open_ = nullptr;
    QPushButton* play_ = nullptr;
    JobSlot defining_;
    std::optional<Game> game_;
};

} // namespace kifolio::ui
