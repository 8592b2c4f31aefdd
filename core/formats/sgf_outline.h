#pragma once

#include "core/tree/game.h"

namespace kifolio::sgf {

/// A game as nodes of named values, before any of them has a meaning. GIB, NGF and UGF are read into this too.
/// Places are offsets into the decoded text.
struct Outline {
    struct Value {
        std::string name;
        std::string text;
        std::size_t place = 0;
    };
    struct Node {
        std::size_t parent = 0; ///< An earlier node. The root's is itself.
        std::size_t firstValue = 0;
    };
    struct Remark {
        std::size_t place = 0;
        std::string reason;
    };

    std::vector<Node> nodes;
    std::vector<Value> values;
    std::vector<Remark> remarks;
    std::string missingEnd; ///< What the text lacks of being a whole game.
    std::string refusal;    ///< The limit that the game is past, if any. The outline then stops there.

    /// Returns its number.
    std::size_t addNode(std::size_t parent);
    /// Adds to the last node.
    void add(std::string name, std::string text, std::size_t place);
    [[nodiscard]] std::span<const Value> valuesOf(std::size_t node) const;
    /// Keeps the first few remarks, and says if there were more.
    void remark(std::size_t place, std::string reason);
};

/// The private property that keeps text which stood between properties.
constexpr std::string_view strayProperty = "XS";
/// The private property for annotation glyphs, by their numbers in PGN.
constexpr std::string_view glyphProperty = "XA";

/// Reads one decoded game. It always has a root. Returns how many bytes the game took.
std::size_t readOutline(std::string_view text, Outline& outline);

/// The start of a value, on one line, for a message.
[[nodiscard]] std::string excerpt(std::string_view text);

} // namespace kifolio::sgf
