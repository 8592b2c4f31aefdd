#pragma once

#include "core/analysis/engine_comment.h"
#include "core/tree/game_tree.h"

// Evaluations as records hold them. See docs/analysis.md.
namespace kifolio {

/// From [%eval] and [%winrate], or else from an engine's own comment or Sabaki's SBKV.
[[nodiscard]] std::optional<Evaluation> recordedEvaluation(const GameTree& tree, NodeId node);
/// From the first comment after the node's move that is one.
[[nodiscard]] std::optional<EngineComment> engineCommentAt(const GameTree& tree, NodeId node);

/// Replaces [%eval] and [%winrate], or without an evaluation removes them. Only pawns and mates get a depth.
void setEvaluation(Annotations& annotations, const std::optional<Evaluation>& evaluation,
                   std::optional<int> depth = std::nullopt);
/// What a record gives back for it.
[[nodiscard]] Evaluation asRecorded(const Evaluation& evaluation);

} // namespace kifolio
