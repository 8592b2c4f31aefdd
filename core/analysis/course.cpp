#include "core/analysis/course.h"

#include "core/analysis/engine_notes.h"
#include "core/analysis/evaluations.h"
#include "core/edit/commands.h"

namespace kifolio {
namespace {

/// Works out the time that each move took, from whatever the record has.
class ClockReader {
public:
    explicit ClockReader(const GameInfo& info)
    {
        // Such as "600+2" or "40/5400+30:1800+30", of which the first period is enough.
        std::string_view control = info.header(Header::TimeControl);
        control = control.substr(0, control.find(':'));
        control.remove_prefix(control.find('/') + 1);
        const std::size_t plus = control.find('+');
        left_.fill(decimalIn(control.substr(0, plus)));
        increment_ = plus == control.npos ? 0 : decimalIn(control.substr(plus + 1)).value_or(0);
    }

    std::optional<double> secondsUsed(const GameTree& tree, NodeId node, Side mover)
    {
        const Annotations& annotations = tree.annotations(node);
        const EngineComment comment = engineCommentAt(tree, node).value_or(EngineComment{});
        const auto property = annotations.values(mover == Side::White ? "WL" : "BL");
        auto now = secondsIn(commandValue(annotations, "clk").value_or(property.empty() ? "" : property.front()));
        now = now ? now : comment.secondsLeft;
        const auto before = std::exchange(left_.at(static_cast<std::size_t>(mover)), now);
        if (const auto stated = secondsIn(commandValue(annotations, "emt").value_or("")))
            return stated;
        if (comment.secondsUsed || !before || !now)
            return comment.secondsUsed;
        // A clock that has gone up has been given a new period, which hides what the move took.
        const double used = *before + increment_ - *now;
        return used < -1 ? std::nullopt : std::optional(std::max(used, 0.0));
    }

private:
    std::array<std::optional<double>, 2> left_;
    double increment_ = 0;
};

std::optional<Evaluation> checkmateAt(const Game& game, NodeId node)
{
    const auto position = positionAt(game, node);
    const auto outcome = position ? position->outcome() : std::nullopt;
    if (!outcome || outcome->reason != Outcome::Reason::Checkmate)
        return std::nullopt;
    return Mate{outcome->result == GameResult::WhiteWon ? Side::White : Side::Black};
}

} // namespace

std::vector<CoursePoint> courseOf(const Game& game)
{
    const GameTree& tree = game.tree;
    ClockReader clocks(game.info);
    std::vector<CoursePoint> course;
    for (const NodeId node : tree.mainLine()) {
        CoursePoint point{.node = node, .evaluation = recordedEvaluation(tree, node)};
        const auto before = course.empty() ? std::nullopt : course.back().evaluation;
        if (before && !tree.firstChild(node)) {
            if (const auto mate = checkmateAt(game, node))
                point.evaluation = mate;
        }
        if (const auto& move = tree.step(node).move) {
            point.mover = move->side;
            point.secondsUsed = clocks.secondsUsed(tree, node, move->side);
            if (before && point.evaluation)
                point.loss = isEnginesChoice(tree, node) ? 0 : lostChances(*before, *point.evaluation, move->side);
        }
        course.push_back(point);
    }
    return course;
}

double lostChances(const Evaluation& before, const Evaluation& after, Side mover)
{
    return std::max(0.0, winningChances(before, mover) - winningChances(after, mover));
}

} // namespace kifolio
