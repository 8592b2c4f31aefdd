#pragma once

#include "core/study/markup.h"
#include "core/study/xgf.h"
#include "ui/board/board_region.h"
#include "ui/board/marks.h"

namespace kifolio::ui {

struct DiagramOptions {
    bool coordinates = true;
    bool isFlipped = false;
    bool moveNumbers = false; ///< On stones, even where the record does not ask for them.
    bool operator==(const DiagramOptions&) const = default;
};

/// A position with all that is drawn on it, as plain data for any thread.
struct Diagram {
    const Rules* rules = nullptr;
    Setup setup;
    Markup markup;
    std::vector<Mark> marks;
    std::vector<NumberedStone> numbers;
    BoardRegion part; ///< What is shown of the board.
    bool hasCoordinates = true;
    bool isFlipped = false;

    [[nodiscard]] int columns() const { return part.columns(); }
    [[nodiscard]] int rows() const { return part.rows(); }
};

/// Whether pieces stand on the crossings of lines, and stay there, so that a figure can show many moves at once.
[[nodiscard]] bool isPlayedOnLines(const Rules& rules);

/// The position after the node's step, in a game that has rules.
[[nodiscard]] Diagram diagramAt(const Game& game, NodeId node, const DiagramOptions& options);

/// The corner or side that holds these points with some room around them, at least `least` lines each way.
[[nodiscard]] BoardRegion partAround(std::span<const Square> points, BoardSize size, int least);
/// The points that carry a label, a shape or an end of a stroke.
[[nodiscard]] std::vector<Square> markedPoints(const Markup& markup);

/// By NAG 201, 220 or 221, by SGF's FG, or by "[#]" or "[%diagram]" in a comment after the move.
[[nodiscard]] bool isMarkedAsDiagram(const Annotations& annotations);
[[nodiscard]] bool isDiagramNag(Nag nag);

} // namespace kifolio::ui
