#pragma once

#include <QWidget>

#include <array>

class QLabel;

namespace kifolio::ui {

class MatchRun;

/// Each engine's name, points and latest evaluation, and under them the Elo difference.
class Scoreboard : public QWidget {
    Q_OBJECT

public:
    explicit Scoreboard(const MatchRun& run, QWidget* parent = nullptr);

private:
    struct Row {
        QLabel* name = nullptr;
        QLabel* thought = nullptr;
        QLabel* points = nullptr;
    };

    void showStandings();
    [[nodiscard]] QString thoughtOf(std::size_t entrant) const;

    const MatchRun& run_;
    std::array<Row, 2> rows_;
    QLabel* tally_;
    QLabel* elo_;
};

} // namespace kifolio::ui
