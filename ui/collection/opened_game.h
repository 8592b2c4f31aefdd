#pragma once

#include "core/formats/file_info.h"
#include "core/query/query.h"
#include "db/bookmark.h"

namespace kifolio::ui {

/// A part of the board, in the squares that the user sees.
struct MarkedRegion {
    Region region;
    std::vector<Square> anything;
    bool operator==(const MarkedRegion&) const = default;
};

/// Where the query's pattern lies on the board of a game that is turned as the hit says; nothing for a whole board.
[[nodiscard]] std::optional<MarkedRegion> regionOfHit(const Query& query, const NodeHit& hit);

/// A game of a collection, with all that the board needs to show it as a search hit.
struct OpenedGame {
    Game game;
    FileInfo file;
    db::Bookmark bookmark;
    NodeHit hit;
    std::optional<MarkedRegion> region;
};

/// The hit is that of the first query whose position the game has, or else the root. Not for the GUI thread.
[[nodiscard]] Result<OpenedGame> openedGame(const db::Library& library, db::GameId id, std::span<const Query> queries);

} // namespace kifolio::ui
