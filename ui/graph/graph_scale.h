#pragma once

#include "core/analysis/course.h"

#include <QString>

namespace kifolio::ui {

enum class GraphMode : std::uint8_t {
    Evaluation,
    Blunders, ///< The change from each position to the next.
};

/// Turns evaluations into heights from -1 to 1. Up is good for the side that opens the game.
///
/// Its unit is a pawn, five points, or a tenth of the win rate. The range from -1 to 1 is magnified by the zoom, and
/// larger leads are squeezed so that only a mate reaches the rim.
class GraphScale {
public:
    enum class Measure : std::uint8_t { Pawns, Points, WinRate };
    struct Tick {
        double height = 0;
        QString label;
    };
    static constexpr double usualZoom = 2;
    static constexpr double largestZoom = 32;

    GraphScale() = default;
    GraphScale(Measure measure, Side upper, double zoom) : measure_(measure), upper_(upper), zoom_(zoom) {}

    /// The win rate where the course has it throughout, and else what it has.
    [[nodiscard]] static Measure measureOf(std::span<const CoursePoint> course);

    [[nodiscard]] Measure measure() const { return measure_; }
    [[nodiscard]] Side upper() const { return upper_; }
    /// Nothing if the point has no evaluation in this measure, or in the blunder graph the one before has none.
    [[nodiscard]] std::optional<double> heightAt(std::span<const CoursePoint> course, std::size_t index,
                                                 GraphMode mode) const;
    /// Those above the middle, the lowest first. The same hold below it.
    [[nodiscard]] std::vector<Tick> ticks(GraphMode mode) const;

private:
    [[nodiscard]] std::optional<double> unitsOf(const std::optional<Evaluation>& evaluation) const;
    [[nodiscard]] double heightOf(double units) const;

    Measure measure_ = Measure::Pawns;
    Side upper_ = Side::White;
    double zoom_ = usualZoom;
};

} // namespace kifolio::ui
