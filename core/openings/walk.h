#pragma once

#include "core/base/job.h"
#include "core/openings/book.h"
#include "core/openings/way.h"

#include <unordered_set>

namespace kifolio::openings {

/// A move that the book holds or, in a book of one side's moves, a move of the other side that it has an answer to.
struct Branch {
    Move move;
    PlacePtr next;
    std::optional<BookEntry> entry;
    double share = 0;
};

/// The side whose moves alone the book holds, as far as the first moves tell; nothing if it holds both sides'.
[[nodiscard]] std::optional<Side> soleSide(const Book& book);

/// The ways on from a position, heaviest first. `sole` is from soleSide.
[[nodiscard]] std::vector<Branch> branchesOf(const Book& book, const Place& place, std::optional<Side> sole);

/// Visits the positions that a book's moves lead to, the nearest first and each once. The book must outlive it.
class Walk {
public:
    /// Names a visited position. They count from 0.
    enum class Stop : std::uint32_t {};

    struct Visit {
        const Place& place;
        Stop stop;
        std::uint32_t ply;
        std::optional<std::pair<Stop, MoveCode>> origin; ///< The move by which it was first reached.
        std::vector<Branch>& branches;                   ///< Those that are left in it are followed.
    };

    explicit Walk(const Book& book) : book_(book), sole_(soleSide(book)) {}

    /// Passes over what an earlier run has visited. Fails only if it is stopped.
    [[nodiscard]] Result<> run(const PlacePtr& from, const Job& job, const std::function<void(const Visit&)>& visit);
    /// For a position visited from the usual start.
    [[nodiscard]] Way wayTo(Stop stop) const;

private:
    const Book& book_;
    std::optional<Side> sole_;
    std::unordered_set<Key> seen_;
    std::vector<std::optional<std::pair<Stop, MoveCode>>> origins_;
};

} // namespace kifolio::openings
