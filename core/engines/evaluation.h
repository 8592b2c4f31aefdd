#pragma once

#include "core/rules/move.h"

#include <string>
#include <variant>

namespace kifolio {

/// White's advantage.
struct Centipawns {
    int value = 0;
    bool operator==(const Centipawns&) const = default;
};

struct Mate {
    Side winner = Side::White;
    int moves = 0; ///< The winner's. None if the mate is on the board.
    bool operator==(const Mate&) const = default;
};

/// What a Go engine expects, for White. At least one of the two is there.
struct Prospects {
    std::optional<double> winRate; ///< From 0 to 1.
    std::optional<double> points;  ///< The lead, komi included.
    bool operator==(const Prospects&) const = default;
};

/// What a position is worth. It is always told from White's side, whoever is to move.
using Evaluation = std::variant<Centipawns, Mate, Prospects>;

/// The share of the point that this side can expect, from 0 to 1.
[[nodiscard]] double winningChances(const Evaluation& evaluation, Side side);

/// "+0.35", "#3" or "#-3"; in Go the leader with its points and win rate: "B+2.5 61%", "W+0.5" or "B 61%".
[[nodiscard]] std::string evaluationText(const Evaluation& evaluation);

} // namespace kifolio
