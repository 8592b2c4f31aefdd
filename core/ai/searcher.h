#pragma once

#include "core/ai/evaluation.h"
#include "core/ai/move_picker.h"
#include "core/ai/request.h"
#include "core/ai/transpositions.h"

namespace kifolio::ai {

struct RootMove {
    std::vector<ChessMove> line; ///< The move itself, then the expected play.
    Value value = -infinite;
    int depth = 0;                   ///< At which the value was found.
    int tier = 0;                    ///< By the tables. A move is never preferred to one of a higher tier.
    std::optional<Value> tableValue; ///< Reported in place of an estimate.
};

/// What the threads of one search share.
struct Task {
    const Request& request;
    Transpositions& table;
    Board root;
    std::vector<Key> earlierKeys; ///< Of the game's positions before the root.
    std::vector<RootMove> moves;
    int depthLimit = maxPly - 1;
    std::optional<std::uint64_t> nodeLimit;
    int tableMen = 0; ///< Positions with so few men are looked up.
    Value noise = 0;  ///< Evaluations are off by up to this much.
    Key noiseSeed = 0;
    std::chrono::steady_clock::time_point started = std::chrono::steady_clock::now();
    std::atomic<bool> stopped = false;
    std::atomic<std::uint64_t> nodes = 0;
    std::atomic<std::uint64_t> tableHits = 0;
};

/// One thread's alpha-beta search. Threads search the same tree, and help each other through the table alone.
class Searcher {
public:
    /// Deepens until the task is stopped or done, and returns the best move. The leader reports and watches the limits.
    ChessMove run(Task& task, bool leads);

private:
    /// The state of the search at one distance from the root.
    struct Frame {
        Board board;
        Key key = 0;
        bool inCheck = false;
        int reversiblePlies = 0; ///< How far back a repetition may lie.
        Value estimate = 0;
        History::Recent recent{}; ///< The moves that led here, the last first.
        std::array<ChessMove, 2> killers;
        std::array<ChessMove, maxPly + 1> line;
        int lineSize = 0;
        std::array<MovePicker::Storage, 2> storage; ///< The second is for the search that leaves a move out.
    };
    struct Node {
        int ply = 0;
        int depth = 0;
        Value alpha = 0;
        Value beta = 0;
        ChessMove excluded;
        bool isPrincipal = false;
        bool isImproving = false;
        std::optional<Finding> known;
    };

    void searchPlace(std::size_t place, int depth);
    Value searchRoot(std::span<RootMove> moves, int depth, Value alpha, Value beta);
    void report(std::size_t lines);
    [[nodiscard]] bool hasUsedItsTime(int stableDepths, Value drop) const;

    Value search(int ply, int depth, Value alpha, Value beta, ChessMove excluded = {});
    std::optional<Value> cutWithoutMoves(const Node& node);
    Value searchMoves(Node& node);
    [[nodiscard]] bool isFutile(const Node& node, ChessMove move, int tried) const;
    bool isSingular(const Node& node, ChessMove move);
    Value searchMove(const Node& node, ChessMove move, int tried, int depth);
    void learn(const Node& node, ChessMove best, std::span<const ChessMove> failed);
    Value quiesce(int ply, Value alpha, Value beta);

    void play(int ply, ChessMove move);
    void enter(int ply);
    void extendLine(int ply, ChessMove move);
    [[nodiscard]] bool isDrawn(int ply) const;
    std::optional<Value> tableValue(int ply);
    Value estimate(const Frame& frame);
    [[nodiscard]] Value faded(const Frame& frame) const;
    [[nodiscard]] bool isStopped() const { return task_->stopped.load(std::memory_order_relaxed); }

    Task* task_ = nullptr;
    bool leads_ = false;
    std::vector<RootMove> rootMoves_;
    int rootDepth_ = 0;
    int deepestPly_ = 0;
    std::uint64_t uncountedNodes_ = 0; ///< Not yet added to the task's.
    Evaluator evaluate_;
    History history_;
    std::array<Frame, maxPly + 2> frames_;
};

} // namespace kifolio::ai
