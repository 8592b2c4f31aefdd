#pragma once

#include "core/rules/rules.h"
#include "core/tree/game_tree.h"

namespace kifolio::ui {

/// An arrow, or a circle when both ends are the same square.
struct Mark {
    enum class Colour : std::uint8_t { Green, Red, Blue, Yellow };
    Square from;
    Square to;
    Colour colour = Colour::Green;
    bool operator==(const Mark&) const = default;
};

/// The marks that a node's [%csl] and [%cal] commands ask for. One that names no square of the board is left out.
[[nodiscard]] std::vector<Mark> marksIn(const Annotations& annotations, const Rules& rules);

/// Adds the mark, recolours it, or takes it away if it is there already.
void toggleMark(std::vector<Mark>& marks, const Mark& mark);

} // namespace kifolio::ui
