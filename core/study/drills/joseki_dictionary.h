#pragma once

#include "core/base/job.h"
#include "core/rules/keys.h"
#include "core/rules/shape.h"
#include "core/study/xgf.h"

namespace kifolio::training {

struct Corner {
    bool isRight = true;
    bool isTop = true;
    auto operator<=>(const Corner&) const = default;
};

inline constexpr std::array<Corner, 4> allCorners{{{true, true}, {false, true}, {false, false}, {true, false}}};

[[nodiscard]] Corner cornerOf(Square square, BoardSize board);
/// The middle lines belong to the quarters on both their sides.
[[nodiscard]] Region quarterOf(Corner corner, BoardSize board);

/// Finds what a joseki tree says of any corner, however that is turned or coloured and by whatever order of moves it
/// arose. Only the stones in the corner's quarter of the board count, so tenuki changes nothing.
/// Immutable, and safe on any thread.
class JosekiDictionary {
public:
    struct Continuation {
        Move move; ///< On the board that was asked about. A pass stands for tenuki.
        NodeId node = rootNode;
        std::optional<JosekiClass> josekiClass;
    };
    struct Entry {
        std::optional<NodeId> node; ///< One that has the position, with a comment if any has. Nothing: not in the tree.
        bool swapsColours = false;  ///< Against that node.
        std::vector<Continuation> continuations; ///< Of both sides, in the tree's order.
    };

    explicit JosekiDictionary(Game game, const Job& job = {});

    [[nodiscard]] const Game& game() const { return game_; }
    /// Finds nothing on a board of another size.
    [[nodiscard]] Entry lookUp(const Position& position, Corner corner) const;

private:
    struct Place {
        Key key = 0;
        NodeId node = rootNode;
        Corner corner;
    };

    /// `setup` has the stones of the position that count.
    [[nodiscard]] Entry find(const Setup& setup, const Position& position, Corner corner) const;
    void addContinuations(Entry& entry, const Place& place, const Position& position, Corner corner,
                          Orientation way) const;

    Game game_;
    std::vector<Place> places_; ///< Sorted by key.
};

} // namespace kifolio::training
