#pragma once

#include "core/tree/game.h"

namespace kifolio {

/// What a node's SGF properties draw on the board. Values that name no point of the board are left out.
struct Markup {
    enum class Shape : std::uint8_t { Circle, Square, Triangle, Cross };
    struct Mark {
        Square square;
        Shape shape;
        bool operator==(const Mark&) const = default;
    };
    struct Label {
        Square square;
        std::string text;
        bool operator==(const Label&) const = default;
    };
    struct Stroke {
        Square from;
        Square to;
        bool operator==(const Stroke&) const = default;
    };

    std::vector<Mark> marks;
    std::vector<Label> labels;
    std::vector<Stroke> lines;
    std::vector<Stroke> arrows;
    // Each list of points is sorted.
    std::vector<Square> selected;
    std::vector<Square> blackTerritory;
    std::vector<Square> whiteTerritory;
    std::vector<Square> dimmed;        ///< From the nearest DD at or above the node.
    std::vector<Square> view;          ///< The points to show, from the nearest VW. None: the whole board.
    std::string name;                  ///< The node's own, from N.
    std::optional<std::string> figure; ///< Set where FG starts a new figure; its title may be empty.
    bool operator==(const Markup&) const = default;
};

/// It reads the forms before FF[4] too: L, M, RG, and a view given by two corners.
[[nodiscard]] Markup markupAt(const Game& game, NodeId node);

} // namespace kifolio
