#pragma once

#include "core/openings/book_tree.h"
#include "core/openings/walk.h"

#include <filesystem>

namespace kifolio::repertoire {

using openings::Branch;
using openings::isPlayable;
using openings::Place;
using openings::PlacePtr;
using openings::Way;

/// What the user plays with one colour, and the replies that it is ready for. Immutable.
class Repertoire {
public:
    /// The files are books or game files, taken together. Those of other rules are passed over.
    [[nodiscard]] static Result<Repertoire> open(const Rules& rules, Side side,
                                                 std::span<const std::filesystem::path> files, const Job& job = {});
    Repertoire(const Rules& rules, Side side, const std::vector<openings::Book>& books);

    [[nodiscard]] const Rules& rules() const { return *rules_; }
    [[nodiscard]] Side side() const { return side_; }
    [[nodiscard]] bool isEmpty() const { return books_.empty(); }

    /// On the user's turn the moves to play, with shares that add up to 1; on the other's, those that it expects.
    [[nodiscard]] std::vector<Branch> branches(const Place& place) const;
    /// Whether the move is one of those, or leads the other side into a position that the user has a move for.
    [[nodiscard]] bool holds(const Place& place, const Move& move) const;

private:
    const Rules* rules_;
    Side side_;
    std::vector<std::pair<openings::Book, std::optional<Side>>> books_; ///< Each with its soleSide.
};

/// A game file's games as they are, or a Polyglot book as one tree. See isPlayable for which moves are the user's.
[[nodiscard]] Result<std::vector<Game>> readTrees(const std::filesystem::path& file, const Job& job = {});

} // namespace kifolio::repertoire
