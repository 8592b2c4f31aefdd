#pragma once

#include "core/rules/position.h"

namespace kifolio::ui {

/// A part of a move's animation: some pieces slide while the others stand.
struct MoveStage {
    Setup standing;
    std::vector<Transition::Slide> slides;
};

/// A slide that starts where the last one ended waits for it. Each victim stands until the leg that takes it is over.
[[nodiscard]] std::vector<MoveStage> stagesOf(const Setup& before, const Setup& after,
                                              std::span<const Transition::Slide> slides);

} // namespace kifolio::ui
