#pragma once

#include "core/study/problems/convention.h"

namespace kifolio::training {

/// A game read as a problem, in one form whatever its convention: below the start there are only moves, the answers
/// are XGF's flags, and the comments are fit for the solver's eyes.
class Problem {
public:
    /// Fails for a game without a board.
    [[nodiscard]] static Result<Problem> from(const Game& source, Convention convention);

    /// Read under Convention::Flags, it is this problem again.
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] Convention convention() const { return convention_; }
    /// Where the solver is first to move. Any moves above it show how the position arose.
    [[nodiscard]] NodeId start() const { return start_; }
    [[nodiscard]] Side solver() const { return solver_; }

    [[nodiscard]] const NodeMarks& marks(NodeId node) const { return nodes_[indexOf(node)].marks; }
    /// Whether Right can be reached through this node, by moves that the solver may play and replies that may be
    /// chosen.
    [[nodiscard]] bool leadsToRight(NodeId node) const { return nodes_[indexOf(node)].leadsToRight; }
    [[nodiscard]] bool hasSolution() const { return leadsToRight(start_); }
    /// The node of the source that this one stands for.
    [[nodiscard]] NodeId sourceNode(NodeId node) const { return nodes_[indexOf(node)].source; }

    [[nodiscard]] std::vector<NodeId> solverMoves(NodeId node) const;
    /// The replies to choose from: never a Reference, and none without a solution behind it while another has one.
    [[nodiscard]] std::vector<NodeId> replies(NodeId node) const;
    /// The first line from below this node to Right; empty if there is none.
    [[nodiscard]] std::vector<NodeId> solutionFrom(NodeId node) const;

private:
    struct Node {
        NodeId source = rootNode;
        NodeMarks marks;
        bool leadsToRight = false;
    };

    Problem() = default;
    NodeId copyNode(const Game& source, NodeId node, std::optional<NodeId> parent);
    void copyMoves(const Game& source, NodeId sourceStart);
    void judgeEnds();
    void findSolutions();
    void writeFlags();
    [[nodiscard]] bool isSolvers(NodeId node) const;

    Game game_;
    Convention convention_ = Convention::Flags;
    NodeId start_ = rootNode;
    Side solver_ = Side::Black;
    std::vector<Node> nodes_;
};

/// Reads the game under the chosen convention, or else under the one that it shows. An announced mate is worked out
/// first, which may take seconds; the source nodes are then not the game's.
[[nodiscard]] Result<Problem> readProblem(const Game& game, std::optional<Convention> chosen,
                                          std::optional<Convention> ofItsSet);

/// Makes the problem begin after this node of the main line, and not before the first move.
void markStart(Annotations& annotations);

/// By indexOf(node), which nodes of the game lie on a line to a marked answer. Empty for a game without such marks,
/// unless a convention is chosen, and for one too large to be a problem.
[[nodiscard]] std::vector<bool> linesToRight(const Game& game, std::optional<Convention> chosen = std::nullopt);

} // namespace kifolio::training
