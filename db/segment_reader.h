#pragma once

#include "db/segment_format.h"
#include "db/sqlite.h"

namespace kifolio::db {

/// Looks keys up in the stored segments.
class SegmentReader {
public:
    explicit SegmentReader(Connection& connection);

    /// The games, in order, with a structure in this range of keys; nothing if one key has more than `limit`.
    [[nodiscard]] std::optional<std::vector<GameId>> structures(GameRange segment, ShortKey first, ShortKey last,
                                                                std::uint32_t limit);

    /// The games with this material, or with this position in a group for each move played there.
    void forEachGroup(GameRange segment, IndexPart part, Key key,
                      const std::function<void(std::vector<GameId>&)>& visit);

private:
    template <typename Visit>
    void forEachEntry(GameRange segment, IndexPart part, ShortKey first, ShortKey last, Visit visit);

    Statement blocks_;
};

} // namespace kifolio::db
