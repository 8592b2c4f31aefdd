#pragma once

#include "core/rules/move.h"

#include <QWidget>

class QLabel;

namespace kifolio::ui {

class GameCursor;

/// A slim line beside the board: one player's colour, name, rating and clock, and room for a short note.
class PlayerLine : public QWidget {
    Q_OBJECT

public:
    explicit PlayerLine(QWidget* parent = nullptr);

    void showPlayer(const GameCursor& cursor, Side side);
    void setNote(const QString& note);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Side side_ = Side::White;
    bool toMove_ = false;
    QLabel* name_;
    QLabel* rating_;
    QLabel* note_;
    QLabel* clock_;
};

} // namespace kifolio::ui
