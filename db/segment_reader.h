#pragma once

#include "db/game_list.h"
#include "db/segment_format.h"
#include "db/sqlite.h"

namespace kifolio::db {

/// Games of one segment that have a material, or that went on from a position with the same move.
struct GameGroup {
    GameList games;
    std::optional<std::uint32_t> next; ///< The same for the same move in any segment. A small group has none.
};

/// Looks keys up in the stored segments.
class SegmentReader {
public:
    explicit SegmentReader(Connection& connection);

    /// The games of `within`, in order, with a structure in this range of keys; nothing if one key has more than
    /// `limit`.
    [[nodiscard]] std::optional<std::vector<GameId>> structures(GameRange segment, ShortKey first, ShortKey last,
                                                                std::uint32_t limit, const GameSet& within);

    /// The games with this material, or with this position in a group for each move played there.
    void forEachGroup(GameRange segment, IndexPart part, Key key, const std::function<void(const GameGroup&)>& visit);

private:
    template <typename Visit>
    void forEachEntry(GameRange segment, IndexPart part, ShortKey first, ShortKey last, Visit visit);

    Statement blocks_;
};

} // namespace kifolio::db
