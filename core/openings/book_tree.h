#pragma once

#include "core/base/job.h"
#include "core/openings/book.h"
#include "core/tree/game.h"

// A book as a game tree, and back. The form is described in docs/books.md.
namespace kifolio::openings {

/// All that can be reached from the usual start, the heaviest move first. A position's moves stand where the shortest
/// way reaches it.
[[nodiscard]] Result<Game> treeOf(const Book& book, const Job& job = {});

/// Collects the moves of games, with their variations, as a book. A move weighs what its comment says or, if that says
/// nothing, 1 each time it occurs; one marked "?" weighs nothing.
class TreeReader {
public:
    /// The first game with rules settles the book's. Games of others are passed over.
    [[nodiscard]] Result<> add(const Game& game);
    /// Nothing if no game had rules.
    [[nodiscard]] const std::optional<Book>& book() const { return book_; }
    /// Whether treeOf would write all that the games held, so that they may be replaced by it.
    [[nodiscard]] bool isOwnForm() const { return games_ == 1 && isOwnForm_; }

private:
    std::optional<Book> book_;
    std::size_t games_ = 0;
    bool isOwnForm_ = true;
};

/// Whether a side that follows the tree may play the node's move: it is not marked "?", nor of weight 0.
[[nodiscard]] bool isPlayable(const Annotations& annotations);

} // namespace kifolio::openings
