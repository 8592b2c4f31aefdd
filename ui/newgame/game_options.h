#pragma once

#include "core/variants/new_game.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace kifolio::ui {

/// The options that make sense for a game.
class NewGameOptions : public QWidget {
    Q_OBJECT

public:
    explicit NewGameOptions(QWidget* parent = nullptr);

    /// Shows the game's usual options, and a position picked by chance.
    void showGame(const Rules& rules);
    /// After showGame.
    [[nodiscard]] GameChoice choice() const;
    /// Tells it how many starts the choice has.
    void setPositions(std::uint64_t count);

signals:
    void edited();

private:
    void shuffleAgain();

    const Rules* rules_ = nullptr;
    GameLatitude latitude_;
    std::uint64_t number_ = 0;
    QFormLayout* form_;
    QCheckBox* shuffles_;
    QCheckBox* fischer_;
    QWidget* positionRow_;
    QSpinBox* position_;
    QWidget* boardRow_;
    QSpinBox* files_;
    QSpinBox* ranks_;
    QSpinBox* holdings_;
    QComboBox* lionTrade_;
    QCheckBox* unchecked_;
    QLineEdit* fen_;
};

} // namespace kifolio::ui
