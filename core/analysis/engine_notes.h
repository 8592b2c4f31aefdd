#pragma once

#include "core/engines/evaluation.h"
#include "core/tree/edit.h"

// What an engine adds to a game. [%engine] commands say which marks and lines are its own. See docs/analysis.md.
namespace kifolio {

/// Removes evaluations in every form that is read, and the marks and lines that analysis has added. A mark that the
/// user has changed stays, and so does a line that the user has added to or promoted.
void stripEngineNotes(GameEditor& editor);

/// Takes back the engine's mark on this move, and its lines in place of it.
void clearVerdict(GameEditor& editor, NodeId node);
/// Does nothing if the move has a mark already.
void addEngineMark(GameEditor& editor, NodeId node, Nag mark);
/// Adds legal moves in place of the node's. Does nothing if the game has the first of them there already.
void addEngineLine(GameEditor& editor, NodeId node, std::span<const Move> moves, const Evaluation& evaluation);

/// The engine would have played the move too, so a drop in the evaluation is no fault of the move's.
void setEnginesChoice(GameEditor& editor, NodeId node);
[[nodiscard]] bool isEnginesChoice(const GameTree& tree, NodeId node);

/// How far a game has been analysed, and how.
struct AnalysisStamp {
    std::string method; ///< "Stockfish, depth 12".
    std::size_t positions = 0;
    bool operator==(const AnalysisStamp&) const = default;
};

[[nodiscard]] std::optional<AnalysisStamp> analysisStamp(const GameTree& tree);
void setAnalysisStamp(GameEditor& editor, const AnalysisStamp& stamp);

} // namespace kifolio
