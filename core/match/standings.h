#pragma once

#include <optional>
#include <string>

namespace kifolio {

struct EloDifference {
    double value = 0;
    double error = 0; ///< Half the width of the 95% interval.
};

/// A match's score, for the first engine.
struct Standings {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    bool operator==(const Standings&) const = default;

    [[nodiscard]] int games() const { return wins + draws + losses; }
    [[nodiscard]] double points() const { return wins + draws / 2.0; }
    /// From 0 to 1; a half before the first game.
    [[nodiscard]] double share() const { return games() == 0 ? 0.5 : points() / games(); }
    /// Nothing while one engine has all the points.
    [[nodiscard]] std::optional<EloDifference> elo() const;
    /// How likely it is that the first engine is the stronger, from 0 to 1.
    [[nodiscard]] double superiority() const;
};

/// "+35 ± 48".
[[nodiscard]] std::string eloText(const EloDifference& elo);

} // namespace kifolio
