#pragma once

#include "core/base/job.h"
#include "core/formats/output_file.h"
#include "core/openings/book.h"
#include "core/tree/game.h"

namespace kifolio::openings {

struct BookFile {
    Book book;
    /// False for a game file with comments, several games or anything else that saving the book over it would lose.
    bool isRewritable = true;
};

/// Reads a Polyglot book, or any game file as TreeReader does. The ending tells which.
[[nodiscard]] Result<BookFile> openBook(const std::filesystem::path& file, const Job& job = {});

/// Writes a game tree if the ending is a game file's, and otherwise a Polyglot book. The file changes all at once.
[[nodiscard]] Result<> saveBook(const Book& book, const std::filesystem::path& file, IfExists ifExists,
                                const Job& job = {});

[[nodiscard]] bool isTreePath(const std::filesystem::path& file);
/// ".bin", ".sgf" or ".pgn".
[[nodiscard]] std::string usualEnding(const Rules& rules);
/// Says why not, if a book of these rules cannot be saved under this name.
[[nodiscard]] Result<> checkEnding(const Rules& rules, const std::filesystem::path& file);

/// Calls `visit` with each game of a file until it fails.
[[nodiscard]] Result<> forEachGameIn(const std::filesystem::path& file, const Job& job,
                                     const std::function<Result<>(Game)>& visit);
[[nodiscard]] Result<> saveTrees(std::span<const Game> games, const std::filesystem::path& file, IfExists ifExists);

} // namespace kifolio::openings
