#pragma once

#include "core/rules/score.h"
#include "core/study/markup.h"
#include "core/tree/edit.h"

// Changes to what SGF's properties draw. Doing the same again takes a mark away.
namespace kifolio {

enum class PointMark : std::uint8_t {
    Circle,
    Square,
    Triangle,
    Cross,
    Selected,
    BlackTerritory,
    WhiteTerritory,
    Dimmed, ///< It holds for the nodes below too.
};

/// Marks all the points, or unmarks them if all have the mark. A point has one shape or label, and one owner.
void togglePointMarks(GameEditor& editor, NodeId node, PointMark mark, std::span<const Square> points);

/// Replaces the marks of both sides' territory by those of the count.
void setTerritory(GameEditor& editor, NodeId node, const Score& score);

/// An empty text removes the point's label.
void setLabel(GameEditor& editor, NodeId node, Square point, std::string_view text);
/// The first of "A", "B", ... or of "1", "2", ... that the markup does not use.
[[nodiscard]] std::string nextLetter(const Markup& markup);
[[nodiscard]] std::string nextNumber(const Markup& markup);

enum class StrokeKind : std::uint8_t { Line, Arrow };
void toggleStroke(GameEditor& editor, NodeId node, StrokeKind kind, Markup::Stroke stroke);

/// Shows only the rectangle between these corners from the node on, or the whole board if they are one point.
void setView(GameEditor& editor, NodeId node, Square corner, Square opposite);

/// Removes whatever is drawn on the points, from them or to them.
void eraseMarkup(GameEditor& editor, NodeId node, std::span<const Square> points);

} // namespace kifolio
