#pragma once

#include "core/study/drills/drill.h"
#include "db/progress.h"
#include "ui/training/problem_set.h"

namespace kifolio::ui {

struct Exercise {
    training::Card card;
    training::Problem problem; ///< Its source nodes are those of the set's game, or else of the card's.
    bool isWorkedOut = false;  ///< The set's game has none of its moves.
};

/// A series of exercises.
struct Course {
    enum class Kind : std::uint8_t { Problems, Drill, Guess, Review };

    Kind kind = Kind::Problems;
    QString title;
    std::size_t size = 0;
    std::size_t first = 0;
    /// Takes an index, and the user's choice of convention if there is one. Not for the GUI thread.
    std::function<Result<Exercise>(std::size_t, std::optional<training::Convention>)> load;
    std::shared_ptr<const ProblemSet> set; ///< For Problems.
};

/// A drill, and the side that it is for; none for both.
struct SidedDrill {
    std::shared_ptr<const training::Drill> drill;
    std::optional<Side> side;
};

[[nodiscard]] Course problemCourse(const std::shared_ptr<const ProblemSet>& set);
[[nodiscard]] Course guessCourse(const Game& game, NodeId from, Side side, const std::string& source);
[[nodiscard]] Course reviewCourse(std::vector<training::Card> cards);

/// Brings the stored cards of these drills up to date with their trees.
[[nodiscard]] Result<> refreshDrills(db::ProgressFile& progress, std::span<const SidedDrill> drills);

/// The cards that are due and then new ones, `limit` in all. Where there are none, those that will be due next.
[[nodiscard]] Result<Course> drillCourse(db::ProgressFile& progress, const std::vector<SidedDrill>& drills,
                                         const QString& title, training::Day today, int limit);

} // namespace kifolio::ui
