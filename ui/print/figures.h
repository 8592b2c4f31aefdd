#pragma once

#include "ui/print/diagram.h"

namespace kifolio::ui {

/// A move that its figure cannot show, as in "20 at 12".
struct FigureNote {
    int number = 0;
    std::string where; ///< What the stone on its point is marked with; empty for a pass.
    bool operator==(const FigureNote&) const = default;
};

/// A run of moves as numbered stones on the position before them. Stones that they capture stay.
struct Figure {
    Diagram diagram;
    std::vector<NodeId> nodes; ///< Those whose comments go with it. Each node is in one figure.
    std::vector<FigureNote> notes;
    std::optional<std::pair<int, int>> moves; ///< The first and the last number.
    std::string title;
};

struct FigureOptions {
    DiagramOptions diagram;
    int mostMoves = 50;
    int numberOffset = 0;         ///< Added to each of the record's numbers.
    std::size_t earlierMoves = 0; ///< How many moves before the line are numbered in its first figure too.
    bool omitsLastMarkup = false;
};

/// Cuts a line of a game with rules into figures, as docs/handouts.md describes. `numbers` is from stoneNumbers.
[[nodiscard]] std::vector<Figure> figuresOf(const Game& game, std::span<const NodeId> line,
                                            std::span<const int> numbers, const FigureOptions& options);

} // namespace kifolio::ui
