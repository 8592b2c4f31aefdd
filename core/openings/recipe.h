#pragma once

#include "core/formats/output_file.h"
#include "core/formats/reading.h"
#include "core/openings/build_options.h"
#include "core/openings/edits.h"

namespace kifolio::openings {

struct GameSource {
    std::filesystem::path path; ///< A library, a game file or a folder.
    std::string query;
    Reading reading;
    bool operator==(const GameSource&) const = default;
};

/// All that it takes to build a book again. The file is described in docs/books.md.
struct Recipe {
    const Rules* rules = nullptr;
    std::vector<GameSource> sources;
    BuildOptions options;
    std::vector<BookEdit> edits;
    bool operator==(const Recipe&) const = default;

    /// A source that is already there gets the games of both queries, each once.
    void addSource(const GameSource& source);
    /// An edit of the same move as the last one takes its place.
    void addEdit(BookEdit edit);
};

[[nodiscard]] std::filesystem::path recipePath(const std::filesystem::path& book);
/// Nothing if the book has no recipe beside it.
[[nodiscard]] Result<std::optional<Recipe>> readRecipe(const std::filesystem::path& book);

/// Saves the book and its recipe, or removes an earlier book's recipe if this one has none.
[[nodiscard]] Result<> saveWithRecipe(const Book& book, const std::optional<Recipe>& recipe,
                                      const std::filesystem::path& file, IfExists ifExists, const Job& job = {});

} // namespace kifolio::openings
