#pragma once

#include "core/formats/file_info.h"

#include <set>

// XGF's meanings for nodes, and what they make a reader see. A flag on the root is an option for the whole game.
// core/formats/file_info.h has the file's type, names and description. See docs/sgf.md.
namespace kifolio {

enum class NodeFlag : std::uint8_t {
    ClearBoard,
    ShowNumbers,
    NoAutoNumbers,
    ShowCoordinates,
    JumpNext,
    JumpPrevious,
    Right,
    Wrong,
    Force,
    NotThis,
    Reference,
};

enum class JosekiClass : std::uint8_t { Joseki, Variation, Trick, Mistake, Outdated };

struct NodeOptions {
    std::set<NodeFlag> flags;
    /// Set where earlier moves lose their numbers: how many of them keep theirs all the same.
    std::optional<std::uint32_t> hidePreviousExcept;
    std::optional<JosekiClass> josekiClass;
    bool operator==(const NodeOptions&) const = default;
};

[[nodiscard]] bool hasFlag(const GameTree& tree, NodeId node, NodeFlag flag);
[[nodiscard]] NodeOptions nodeOptions(const GameTree& tree, NodeId node);
/// The joseki class, or else the one that a mark of the move stands for: good, bad, doubtful or interesting.
[[nodiscard]] std::optional<JosekiClass> moveClass(const GameTree& tree, NodeId node);
/// SGF keeps flags in XF, and PGN in a [%flags] command. Those that this version does not know stay.
/// Clear board also changes the node's step.
void setNodeOptions(Game& game, NodeId node, const NodeOptions& options);

struct NumberedStone {
    Square square;
    int number = 0;
    bool operator==(const NumberedStone&) const = default;
};

/// The stones that carry a number at this node, in the order of their moves; none where numbers do not show.
/// `always` is the user's own choice to see them.
[[nodiscard]] std::vector<NumberedStone> numberedStones(const Game& game, NodeId node, bool always = false);

/// Whether the file asks for coordinates here, whatever the user has chosen.
[[nodiscard]] bool showsCoordinates(const GameTree& tree, NodeId node);

/// Where a step forward onto this node ends. A jump follows first children.
[[nodiscard]] NodeId landingForward(const GameTree& tree, NodeId reached);
/// Where a step back onto this node ends.
[[nodiscard]] NodeId landingBack(const GameTree& tree, NodeId reached);

/// Whether the board keeps the next moves secret, and says who plays first instead.
[[nodiscard]] bool hidesChildMoves(FileType type);
/// The same by the game's own XT.
[[nodiscard]] bool hidesChildMoves(const GameInfo& game);
/// The side of the main line's first move, or else the side to move at its end.
[[nodiscard]] Side firstToPlay(const Game& game);

} // namespace kifolio
