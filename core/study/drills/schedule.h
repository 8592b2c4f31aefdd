#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

// Spaced repetition by FSRS-5 with its published default weights, aiming at 90% recall.
namespace kifolio::training {

/// A date by the user's own calendar.
using Day = std::chrono::local_days;

/// FSRS's numbers, which the progress file stores. Nothing is ever called easy.
enum class Grade : std::uint8_t { Again = 1, Hard, Good };

struct Memory {
    double stability = 0;  ///< The days until recall falls to 90%.
    double difficulty = 0; ///< From 1 to 10.
    Day reviewed;
    Day due;
};

/// What was missed is due again on the same day.
[[nodiscard]] Memory afterReview(const std::optional<Memory>& before, Grade grade, Day today);

} // namespace kifolio::training
