#include "core/go/step_codec.h"

#include "core/go/notation.h"

#include <utility>

namespace kifolio::go {
namespace {

struct StepCollector {
    std::vector<Step> steps;
    Step step;

    void place(Square square, std::optional<Side> side)
    {
        step.placements.push_back({square, side ? std::optional(Piece{*side}) : std::nullopt});
    }
    void play(Side side, std::optional<Square> square) { step.move = moveAt(side, square); }
    void endStep(std::optional<Side> turn)
    {
        step.turn = turn;
        steps.push_back(std::exchange(step, {}));
    }
};

} // namespace

void appendGoStep(std::string& out, const Step& step)
{
    if (!step.move || !step.placements.empty() || step.turn) {
        out.push_back(static_cast<char>(codec::otherStep));
        appendStep(out, step);
        return;
    }
    const std::vector<Leg>& legs = step.move->legs;
    const std::uint8_t file = legs.empty() ? codec::passFile : legs.front().to.file;
    out.push_back(static_cast<char>(file | (step.move->side == Side::Black ? codec::blackBit : 0)));
    if (!legs.empty())
        out.push_back(static_cast<char>(legs.front().to.rank));
}

std::vector<Step> unpackGoSteps(std::string_view steps, BoardSize size)
{
    StepCollector collector;
    collector.steps.reserve(steps.size() / 2);
    readGoSteps(steps, size, collector);
    if (collector.steps.empty())
        collector.steps.emplace_back();
    return std::move(collector.steps);
}

} // namespace kifolio::go
