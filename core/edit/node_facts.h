#pragma once

#include "core/study/xgf.h"
#include "core/tree/edit.h"

namespace kifolio {

/// What can be said of a node besides comments, judgements and marks. PGN has room for the name, the flags and the
/// number of its first move, which is the root's.
struct NodeFacts {
    std::string name;
    std::optional<std::uint16_t> moveNumber;
    std::string figureTitle; ///< It makes the node a diagram.
    std::string value;       ///< An estimate of Black's lead.
    bool isKeyMoment = false;
    NodeOptions options;
    bool operator==(const NodeFacts&) const = default;
};

/// SGF's N, or PGN's [%name].
[[nodiscard]] std::string nodeName(const Annotations& annotations);
[[nodiscard]] NodeFacts nodeFacts(const Game& game, NodeId node);
/// Writes only what differs.
void setNodeFacts(GameEditor& editor, NodeId node, const NodeFacts& facts);

} // namespace kifolio
