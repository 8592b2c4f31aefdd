#pragma once

#include "core/tree/game.h"

#include <functional>

namespace kifolio {

/// One item of a game as books and PGN lay it out: a move, then its alternatives in brackets, then the next move.
struct ReadingItem {
    enum class Kind : std::uint8_t {
        Node,            ///< The node, with its comments before and after. The root comes first.
        OpenVariation,   ///< The node is the variation's first.
        CloseVariation,  ///< The node is the variation's first.
        AfterVariations, ///< The node's alternatives are over. Given if it has some, or a comment there.
    };
    Kind kind;
    NodeId node;
    bool operator==(const ReadingItem&) const = default;
};

[[nodiscard]] std::vector<ReadingItem> readingOrder(const GameTree& tree);

/// Every node as SGF lays them out: a node, then all below its first child, then all below the next.
[[nodiscard]] std::vector<NodeId> fileOrder(const GameTree& tree);

/// Like forEachPosition, and tells what each step did.
void forEachStep(const Game& game, const std::function<bool(NodeId, const Position&, const Transition&)>& visit);

/// Calls visit(node, position) with the position after each node's step, parents first, until it returns false.
void forEachPosition(const Game& game, const std::function<bool(NodeId, const Position&)>& visit);

struct WrittenMove {
    MoveNumber number;
    std::string text; ///< Empty for a node without a move.
};

/// Every node's move in standard notation, by indexOf(node).
[[nodiscard]] std::vector<WrittenMove> writtenMoves(const Game& game);

/// The prose of all comments in reading order, empty ones left out.
[[nodiscard]] std::vector<std::string> proseIn(const GameTree& tree);

} // namespace kifolio
