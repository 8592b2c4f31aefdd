#pragma once

#include "core/engines/evaluation.h"
#include "core/engines/ruling.h"
#include "core/tree/game.h"

#include <chrono>

namespace kifolio {

using Milliseconds = std::chrono::milliseconds;

/// A position with the way to it, which engines need for repetition and ko.
struct EnginePosition {
    const Rules* rules = nullptr;
    std::string start; ///< As Rules::parseSetup reads it; empty for the usual start.
    std::vector<Step> steps;
    double komi = 0;
    bool operator==(const EnginePosition&) const = default;
};

/// The position after the node's step. Komi is the record's; without one, the usual for its rules, or 0.5 in a
/// handicap game.
[[nodiscard]] EnginePosition enginePosition(const Game& game, NodeId node);

struct SearchClocks {
    Milliseconds white{};
    Milliseconds black{};
    Milliseconds whiteIncrement{};
    Milliseconds blackIncrement{};
    std::optional<int> movesToGo; ///< For the side to move, until the next time control.
    bool operator==(const SearchClocks&) const = default;

    [[nodiscard]] Milliseconds left(Side side) const { return side == Side::White ? white : black; }
    [[nodiscard]] Milliseconds increment(Side side) const
    {
        return side == Side::White ? whiteIncrement : blackIncrement;
    }
};

/// The search ends at the first limit that it reaches. Without any it goes on until it is stopped, or until the engine
/// has no more to say.
struct SearchLimits {
    std::optional<Milliseconds> moveTime;
    std::optional<int> depth;           ///< In Go: GNU Go's level, and for others the root of the number of visits.
    std::optional<std::uint64_t> nodes; ///< In Go: visits.
    std::optional<SearchClocks> clocks;
    bool operator==(const SearchLimits&) const = default;

    [[nodiscard]] bool isEndless() const { return !moveTime && !depth && !nodes && !clocks; }
};

struct SearchRequest {
    enum class Purpose : std::uint8_t {
        Analysis, ///< Evaluations are wanted. The engine uses no book and never resigns.
        Play,     ///< A move is wanted.
    };
    EnginePosition position;
    SearchLimits limits;
    Purpose purpose = Purpose::Analysis;
    int lines = 1;              ///< At most. An engine may give fewer.
    std::vector<Move> excluded; ///< First moves to leave out, where EngineIdentity::canExclude.
    bool operator==(const SearchRequest&) const = default;
};

struct EngineLine {
    enum class Bound : std::uint8_t { Exact, Lower, Upper }; ///< For the side to move.
    std::vector<Move> moves;                                 ///< At least one, and all legal.
    std::optional<Evaluation> evaluation;
    Bound bound = Bound::Exact;
    std::optional<int> depth;
    std::optional<int> selectiveDepth;
    std::optional<Milliseconds> time;
    std::optional<std::uint64_t> nodes; ///< In Go: the visits of this candidate.
    std::optional<std::uint64_t> nodesPerSecond;
    std::optional<std::uint64_t> tablebaseHits;
    bool operator==(const EngineLine&) const = default;
};

struct SearchResult {
    std::optional<Move> move; ///< Legal. Absent if the engine resigns or the game is over.
    bool resigns = false;
    /// The best line's. Where the game is over the rules give it. An engine that plays from a book may give none.
    std::optional<Evaluation> evaluation;
    std::vector<EngineLine> lines; ///< The best first.
    Milliseconds elapsed{};        ///< The thinking alone, which is what a clock should be charged.
    Ruling ruling;                 ///< Of its move, or in place of one. Only under rules that accept any move.
};

} // namespace kifolio
