#pragma once

#include "core/base/bytes.h"
#include "core/rules/keys.h"
#include "core/rules/symmetry.h"

namespace kifolio {

/// A place on a main line: 0 is the root, 1 its first child, and so on.
using Ply = std::uint32_t;

/// A game's main line in the compact form that bulk work reads.
struct Line {
    std::string_view start; ///< As Rules::parseSetup reads it; empty for the usual start.
    std::string_view steps; ///< From Rules::packLine. A line cut short is a prefix of the whole one.
};

/// What indexes need to know of a line.
struct LineTrace {
    /// A stretch in which neither the pawns nor the material change.
    struct Phase {
        Ply first = 0;
        Key pawns = 0;
        Key material = 0;
        bool operator==(const Phase&) const = default;
    };
    std::vector<Phase> phases; ///< None under rules that have shapes.
    std::uint32_t moves = 0;
    std::uint16_t finalMen = 0;
    bool operator==(const LineTrace&) const = default;
};

/// The first position of a line that matches a pattern. Where a shape stands in several places at once, the one that
/// is played in or changes soonest counts.
struct Hit {
    Ply ply = 0;
    /// The move played there, as the game has it, unless the line ends. For a shape it is the next move inside the
    /// rectangle, however much later, unless a capture or a set-up changes the rectangle first.
    std::optional<Move> next;
    bool isTenuki = false; ///< A move outside the shape came first.
    Orientation orientation;
    bool operator==(const Hit&) const = default;
};

/// A pattern made ready for searching many lines. Any number of threads may use it.
class LineSearch {
public:
    virtual ~LineSearch() = default;
    [[nodiscard]] virtual std::optional<Hit> find(Line line) const = 0;
    /// The same, from what Rules::digestLine made of the line.
    [[nodiscard]] virtual std::optional<Hit> findInDigest(std::string_view digest) const;
    /// False only if there is surely no match in the line of these written moves, from the usual start.
    [[nodiscard]] virtual bool mayFindIn(std::span<const std::string_view> /*moves*/) const { return true; }
};

/// The stored form of a step that serves any game and needs no position. A file format: see docs/library-format.md.
void appendStep(std::string& out, const Step& step);
[[nodiscard]] Step readStep(ByteReader& reader);
/// Overwrites `step`, keeping the storage of its placements.
void readStep(ByteReader& reader, Step& step);

} // namespace kifolio
