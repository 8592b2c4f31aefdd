#pragma once

#include "core/study/problems/problem.h"

#include <random>

namespace kifolio::training {

enum class Status : std::uint8_t { Open, Right, Wrong };

/// Somebody solving a problem: takes their moves, replies, and says how they stand. See docs/training.md.
class Attempt {
public:
    enum class Verdict : std::uint8_t {
        Played,
        NotCovered, ///< It is on the board and a miss, and the only way on is to take it back.
        Forced,     ///< This and those below were ignored.
        NotThis,
        Illegal,
        Over,
    };
    struct Response {
        Verdict verdict = Verdict::Played;
        std::optional<Move> reply;

        [[nodiscard]] bool isAccepted() const { return verdict == Verdict::Played || verdict == Verdict::NotCovered; }
    };

    /// The seed decides between replies.
    Attempt(Problem problem, std::uint32_t seed);

    Response play(const Move& move);
    /// Takes back the solver's last move and its reply. False at the start.
    bool takeBack();
    /// A miss stays counted.
    void restart() { turns_.resize(1); }

    [[nodiscard]] const Problem& problem() const { return problem_; }
    [[nodiscard]] Status status() const { return turns_.back().status; }
    [[nodiscard]] bool hasMissed() const { return hasMissed_; }
    [[nodiscard]] bool isAtStart() const { return turns_.size() == 1; }
    /// Whether moves are still taken, as they are after Wrong while the line goes on.
    [[nodiscard]] bool goesOn() const;
    /// The last node of the problem that was reached.
    [[nodiscard]] NodeId node() const { return turns_.back().node; }
    /// The move played after it, if the tree does not have that.
    [[nodiscard]] const std::optional<Move>& outsideMove() const { return turns_.back().outside; }
    /// With the solver to move, if the attempt goes on.
    [[nodiscard]] std::unique_ptr<Position> position() const;
    /// A move from here that leads to Right.
    [[nodiscard]] std::optional<Move> hint() const;
    /// From below the start to Right, keeping to the moves played for as long as they were good.
    [[nodiscard]] std::vector<NodeId> solution() const;

private:
    struct Turn {
        NodeId node = rootNode;
        Status status = Status::Open;
        std::optional<Move> outside;
    };

    [[nodiscard]] std::optional<NodeId> nodeOf(const Move& move) const;
    [[nodiscard]] Turn reach(NodeId node, Status before) const;
    void add(Turn turn);

    Problem problem_;
    std::mt19937 random_;
    std::vector<Turn> turns_;
    bool hasMissed_ = false;
};

} // namespace kifolio::training
