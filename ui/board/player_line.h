#pragma once

#include "core/rules/score.h"
#include "ui/board/clock_face.h"

#include <QWidget>

class QLabel;

namespace kifolio::ui {

class GameCursor;

/// A slim line beside the board: one player's colour, name, strength, prisoners and clock, and room for a short note.
class PlayerLine : public QWidget {
    Q_OBJECT

public:
    explicit PlayerLine(QWidget* parent = nullptr);

    /// With a score, the line adds up the player's points.
    void showPlayer(const GameCursor& cursor, Side side, const Score* score, const std::optional<ClockFace>& clock);
    void setNote(const QString& note);

signals:
    void clicked(kifolio::Side side);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] static QString holdingsText(const GameCursor& cursor, Side side);
    [[nodiscard]] static QString sumText(const Score& score, Side side);

    Side side_ = Side::White;
    bool isRed_ = false;
    bool toMove_ = false;
    ClockFace::State clockState_ = ClockFace::State::Stopped;
    QLabel* name_;
    QLabel* rating_;
    QLabel* note_;
    QLabel* points_;
    QLabel* clock_;
};

} // namespace kifolio::ui
