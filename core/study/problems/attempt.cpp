#include "core/study/problems/attempt.h"

#include <algorithm>

namespace kifolio::training {
namespace {

bool matesAtOnce(const Position& before, const Move& move)
{
    const std::unique_ptr<Position> after = before.clone();
    after->play(move);
    const GameResult win = move.side == Side::White ? GameResult::WhiteWon : GameResult::BlackWon;
    return after->outcome() == Outcome{win, Outcome::Reason::Checkmate};
}

} // namespace

Attempt::Attempt(Problem problem, std::uint32_t seed)
    : problem_(std::move(problem)), random_(seed), turns_{{problem_.start()}}
{
}

Attempt::Response Attempt::play(const Move& move)
{
    if (!goesOn())
        return {Verdict::Over};
    const std::unique_ptr<Position> before = position();
    // The tree's own moves are taken even against the rules: authors leave out the ko threats.
    const std::optional<NodeId> known = nodeOf(move);
    if (!known && !before->isLegal(move))
        return {Verdict::Illegal};
    if (known && problem_.marks(*known).isNotThis)
        return {Verdict::NotThis};
    if (!known && problem_.marks(node()).forces)
        return {Verdict::Forced};

    if (matesAtOnce(*before, move)) {
        const Status outcome = status() == Status::Wrong ? Status::Wrong : Status::Right;
        add({known.value_or(node()), outcome, known ? std::nullopt : std::optional(move)});
        return {};
    }
    if (!known) {
        add({node(), Status::Wrong, move});
        return {Verdict::NotCovered};
    }
    Turn turn = reach(*known, status());
    Response response;
    if (const std::vector<NodeId> replies = problem_.replies(*known);
        turn.status != Status::Right && !replies.empty()) {
        turn = reach(replies[random_() % replies.size()], turn.status);
        response.reply = problem_.game().tree.step(turn.node).move;
    }
    if (turn.status == Status::Open && problem_.solverMoves(turn.node).empty())
        turn.status = Status::Wrong;
    add(std::move(turn));
    return response;
}

std::optional<NodeId> Attempt::nodeOf(const Move& move) const
{
    // A file may have the same move twice, once as a sketch and once with its answer.
    std::optional<NodeId> found;
    for (const NodeId child : problem_.solverMoves(node())) {
        if (problem_.game().tree.step(child).move == move &&
            (!found || (problem_.leadsToRight(child) && !problem_.leadsToRight(*found))))
            found = child;
    }
    return found;
}

Attempt::Turn Attempt::reach(NodeId node, Status before) const
{
    const NodeMarks& marks = problem_.marks(node);
    return {node, before == Status::Wrong || marks.isWrong ? Status::Wrong
                  : marks.isRight                          ? Status::Right
                                                           : Status::Open};
}

void Attempt::add(Turn turn)
{
    hasMissed_ |= turn.status == Status::Wrong;
    turns_.push_back(std::move(turn));
}

bool Attempt::takeBack()
{
    if (isAtStart())
        return false;
    turns_.pop_back();
    return true;
}

bool Attempt::goesOn() const
{
    return isAtStart() || (status() != Status::Right && !outsideMove() && !problem_.solverMoves(node()).empty());
}

std::unique_ptr<Position> Attempt::position() const
{
    std::unique_ptr<Position> position = positionAt(problem_.game(), node());
    if (position->turn() != problem_.solver() && (outsideMove() || goesOn()))
        position->rearrange({}, problem_.solver());
    if (outsideMove())
        position->play(*outsideMove());
    return position;
}

std::optional<Move> Attempt::hint() const
{
    if (status() != Status::Open)
        return std::nullopt;
    const std::vector<NodeId> line = problem_.solutionFrom(node());
    return line.empty() ? std::nullopt : problem_.game().tree.step(line.front()).move;
}

std::vector<NodeId> Attempt::solution() const
{
    NodeId good = problem_.start();
    for (const Turn& turn : turns_) {
        if (turn.status != Status::Wrong && problem_.leadsToRight(turn.node))
            good = turn.node;
    }
    std::vector<NodeId> line = problem_.game().tree.pathTo(good);
    line.erase(line.begin(), std::ranges::find(line, problem_.start()) + 1);
    std::ranges::copy(problem_.solutionFrom(good), std::back_inserter(line));
    return line;
}

} // namespace kifolio::training
