#pragma once

#include "ui/training/course.h"

// Cards from the games that the user has played. Not for the GUI thread.
namespace kifolio::ui {

/// The marked blunders of the player whose name contains this text; of both players for an empty one.
[[nodiscard]] Result<std::vector<training::Card>> mistakesIn(const ProblemSet& games, const std::string& player,
                                                             const Job& job);

/// The positions of the drills in which that player chose another move, each once.
[[nodiscard]] Result<std::vector<training::Card>> slipsIn(const ProblemSet& games, const std::string& player,
                                                          std::span<const SidedDrill> drills, const Job& job);

} // namespace kifolio::ui
