#pragma once

#include "core/tree/game_tree.h"

#include <set>
#include <span>

namespace kifolio::ui {

/// Puts a tree on a grid: a column for each depth, and each line straight along the highest row that is free.
/// No two edges cross. Time and memory are linear in the number of nodes.
class TreeLayout {
public:
    struct Cell {
        int column = 0;
        int row = 0;
        bool operator==(const Cell&) const = default;
    };

    TreeLayout() = default;
    /// Whatever follows a folded node is left out, and the cell after it stays free for a sign.
    TreeLayout(const GameTree& tree, const std::set<NodeId>& folded);

    [[nodiscard]] int columns() const { return static_cast<int>(columns_.size()); }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] std::optional<Cell> cellOf(NodeId node) const;
    [[nodiscard]] std::optional<NodeId> nodeIn(Cell cell) const;
    /// The nodes of the cell's column from its row downwards.
    [[nodiscard]] std::span<const NodeId> nodesFrom(Cell cell) const;

private:
    void place(std::span<const NodeId> line, bool isFolded, Cell parent, std::vector<int>& freeRows);

    std::vector<std::optional<Cell>> cells_;
    std::vector<std::vector<NodeId>> columns_;
    int rows_ = 0;
};

} // namespace kifolio::ui
