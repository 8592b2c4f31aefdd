#pragma once

#include "core/analysis/course.h"

#include <array>

namespace kifolio {

enum class Fault : std::uint8_t { Inaccuracy, Mistake, Blunder };

constexpr std::array allFaults{Fault::Inaccuracy, Fault::Mistake, Fault::Blunder};

/// From 5, 10 and 15 hundredths of the point.
[[nodiscard]] std::optional<Fault> faultOf(double loss);
/// "?!", "?" or "??".
[[nodiscard]] Nag nagOf(Fault fault);

/// How well one side played, going by the moves whose loss is known.
struct Accuracy {
    int moves = 0;
    double percentage = 0;
    double meanLoss = 0;
    std::array<int, allFaults.size()> faults{};

    [[nodiscard]] int count(Fault fault) const { return faults.at(static_cast<std::size_t>(fault)); }
};

/// Nothing if no move's loss is known.
[[nodiscard]] std::optional<Accuracy> accuracyOf(std::span<const CoursePoint> course, Side side);

} // namespace kifolio
