#pragma once

#include "core/base/job.h"
#include "core/tree/game.h"
#include "db/library.h"

namespace kifolio::db {

/// Words that stand at a position: after the move that reaches it, or before a move from it.
struct CommentAt {
    NodeId node{};
    std::string move; ///< Such as "12... Nf6"; empty at a node without one.
    std::string prose;
};

struct CommentedGame {
    GameId id{};
    GameInfo info;
    std::vector<CommentAt> comments;
};

/// The comments at every node of the game, in any line, that has this very position.
[[nodiscard]] std::vector<CommentAt> commentsAt(const Game& game, const Position& position);

/// The first games, up to `limit`, that have any.
[[nodiscard]] Result<std::vector<CommentedGame>> findComments(const Library& library, const Position& position,
                                                              std::size_t limit, const Job& job = {});

} // namespace kifolio::db
