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

/// The marks that a node's [%csl], [%cal] and [%draw] commands ask for. One that names no square of the board is
/// left out.
[[nodiscard]] std::vector<Mark> marksIn(const Annotations& annotations, const Rules& rules);

/// Adds the mark, recolours it, or takes it away if it is there already.
/// [%draw] commands become [%cal] and [%csl]; those that say more, such as a letter on a square, stay as they are.
void toggleMark(Annotations& annotations, const Mark& mark, const Rules& rules);

} // namespace kifolio::ui
