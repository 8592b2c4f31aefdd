#pragma once

#include "core/play/sitting.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSettings;
class QSpinBox;

namespace kifolio::ui {

class EngineChooser;
class GameCursor;
class TimeControlEditor;

/// Asks who is to play, from where, and with what clocks. It remembers the answers for each family of games.
class PlayDialog : public QDialog {
    Q_OBJECT

public:
    PlayDialog(const GameCursor& cursor, bool resumes, QSettings& settings, QWidget* parent = nullptr);

    void accept() override;

signals:
    /// Without a game, the shown one is to go on.
    void chosen(const std::optional<kifolio::Game>& game, const kifolio::PlayTerms& terms);
    void otherGamesRequested();

private:
    struct Start {
        enum class Kind { New, Here, Resume };
        Kind kind = Kind::New;
        const Rules* rules = nullptr;
    };
    struct Seat {
        QLabel* label = nullptr;
        EngineChooser* engine = nullptr;
        QLineEdit* name = nullptr;
        QSpinBox* strength = nullptr;
    };

    void fillStarts(bool resumes);
    void addSeat(Side side);
    void nameSeat(Side side);
    [[nodiscard]] const Start& start() const;
    [[nodiscard]] Seat& seat(Side side) { return seats_[static_cast<int>(side)]; }
    [[nodiscard]] QString keyOf(const char* name, std::optional<Side> side = std::nullopt) const;
    void showStart();
    void showKomi();
    void swapSeats();
    [[nodiscard]] PlayTerms terms() const;
    void remember(const PlayTerms& terms);

    Game shown_;
    NodeId node_;
    QSettings& settings_;
    std::vector<Start> starts_;
    std::array<Seat, 2> seats_;
    QFormLayout* form_;
    QComboBox* start_;
    TimeControlEditor* control_;
    QSpinBox* handicap_;
    QDoubleSpinBox* komi_;
    QLineEdit* book_;
    QLabel* message_;
};

} // namespace kifolio::ui
