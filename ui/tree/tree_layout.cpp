#include "ui/tree/tree_layout.h"

#include <algorithm>

namespace kifolio::ui {

TreeLayout::TreeLayout(const GameTree& tree, const std::set<NodeId>& folded) : cells_(tree.size())
{
    // A line's last variation is placed first, so that an earlier one passes below it.
    std::vector<int> freeRows;
    std::vector<NodeId> line;
    for (std::vector<NodeId> pending{rootNode}; !pending.empty();) {
        std::optional node = pending.back();
        pending.pop_back();
        const auto parent = tree.parent(*node);
        for (line.clear(); node; node = folded.contains(*node) ? std::nullopt : tree.firstChild(*node)) {
            line.push_back(*node);
            if (const auto sibling = tree.nextSibling(*node))
                pending.push_back(*sibling);
        }
        place(line, folded.contains(line.back()), parent ? *cellOf(*parent) : Cell{-1, -1}, freeRows);
    }
}

void TreeLayout::place(std::span<const NodeId> line, bool isFolded, Cell parent, std::vector<int>& freeRows)
{
    const int first = parent.column + 1;
    const int end = first + static_cast<int>(line.size()) + (isFolded ? 1 : 0);
    if (end > columns()) {
        columns_.resize(end);
        freeRows.resize(end);
    }
    const int row = std::max(parent.row + 1, *std::max_element(freeRows.begin() + first, freeRows.begin() + end));
    std::fill(freeRows.begin() + first, freeRows.begin() + end, row + 1);
    for (int column = first; const NodeId node : line) {
        cells_[indexOf(node)] = Cell{column, row};
        columns_[column++].push_back(node);
    }
    // The edge runs down the parent's column. Another line that ended just left of this one would look like its start.
    if (first > 0)
        freeRows[parent.column] = std::max(freeRows[parent.column], row + 1);
    rows_ = std::max(rows_, row + 1);
}

std::optional<TreeLayout::Cell> TreeLayout::cellOf(NodeId node) const
{
    return indexOf(node) < cells_.size() ? cells_[indexOf(node)] : std::nullopt;
}

std::optional<NodeId> TreeLayout::nodeIn(Cell cell) const
{
    const std::span<const NodeId> nodes = nodesFrom(cell);
    return !nodes.empty() && cellOf(nodes.front()) == cell ? std::optional(nodes.front()) : std::nullopt;
}

std::span<const NodeId> TreeLayout::nodesFrom(Cell cell) const
{
    if (cell.column < 0 || cell.column >= columns())
        return {};
    const std::vector<NodeId>& nodes = columns_[cell.column];
    return {std::ranges::lower_bound(nodes, cell.row, {}, [this](NodeId node) { return cellOf(node)->row; }),
            nodes.end()};
}

} // namespace kifolio::ui
