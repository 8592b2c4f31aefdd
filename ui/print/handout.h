#pragma once

#include "ui/print/blocks.h"
#include "ui/print/handout_options.h"

namespace kifolio::ui {

/// Turns games into blocks, one game at a time. Safe on any thread.
class Handout {
public:
    explicit Handout(HandoutOptions options) : options_(std::move(options)) {}

    [[nodiscard]] Blocks add(const Game& game);
    /// The answers that were held back, if any.
    [[nodiscard]] Blocks finish();
    [[nodiscard]] int exercises() const { return exercises_; }

private:
    void writeExercises(const Game& game, std::span<const std::size_t> questions, Blocks& out);

    HandoutOptions options_;
    Blocks answers_;
    int exercises_ = 0;
    int games_ = 0;
};

} // namespace kifolio::ui
