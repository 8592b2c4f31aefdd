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
    bool hasGames_ = false;
};

/// The players, or else the record's own title. It may be empty.
[[nodiscard]] QString handoutTitle(const GameInfo& info);

} // namespace kifolio::ui
