#pragma once

#include "core/study/markup.h"

namespace kifolio::ui {

/// The count of one position, while the user decides which stones are dead. The position must outlive it.
class Counting {
public:
    /// Nothing in a game that is not counted. Stones in the territory that the record gives their opponent start dead.
    [[nodiscard]] static std::optional<Counting> of(const Position& position, const GameInfo& info,
                                                    const Markup& markup);

    [[nodiscard]] const Score& score() const { return score_; }
    [[nodiscard]] bool isDead(Square square) const;
    void toggleGroup(Square square);

private:
    Counting(const Position& position, double komi) : position_(&position), komi_(komi) {}

    const Position* position_;
    double komi_;
    std::vector<Square> dead_; ///< Sorted.
    Score score_;
};

} // namespace kifolio::ui
