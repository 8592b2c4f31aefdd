#pragma once

#include "core/openings/operations.h"

#include <variant>

// What a user does to a book by hand, in a form that can be done again to a book built anew.
namespace kifolio::openings {

/// Adds a move or changes its weight; without a weight, deletes it.
struct MoveEdit {
    Way way; ///< It ends with the move.
    std::optional<Weight> weight;
    bool operator==(const MoveEdit&) const = default;
};

struct MergeEdit {
    std::filesystem::path file;
    MergeRule rule = MergeRule::AddWeights;
    bool operator==(const MergeEdit&) const = default;
};

using BookEdit = std::variant<MoveEdit, MergeEdit, PruneOptions>;

/// Only a MoveEdit is quick enough for the GUI thread. In a book that is a tree, it also adds the moves that lead to a
/// new one, with weight 0.
[[nodiscard]] Result<Book> edited(Book book, const BookEdit& edit, const Job& job = {});

} // namespace kifolio::openings
