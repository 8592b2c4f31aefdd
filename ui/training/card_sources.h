#pragma once

#include "ui/training/course.h"

// A card names the stored game that it came from, so that it can follow that game's edits. Not for the GUI thread.
namespace kifolio::ui {

/// Names one game of the set; empty if that is not stored.
[[nodiscard]] std::string sourceOf(const ProblemSet& set, std::size_t index);

/// `source` is from sourceOf, or a repertoire's path.
[[nodiscard]] SidedDrill drillOf(std::vector<Game> trees, std::optional<Side> side, const std::string& source,
                                 const Job& job);

/// Reads again those games of the set's collection that have cards, as they are saved, and renews the cards.
/// It takes over those whose own file has gone.
[[nodiscard]] Result<> refreshCardsFrom(db::ProgressFile& progress, const ProblemSet& set);

} // namespace kifolio::ui
