#pragma once

#include "core/openings/book_file.h"

// Polyglot files of other games than chess, as XBoard writes them. They hold what the usual start leads to.
namespace kifolio::openings {

/// The game whose start the file has moves for, if that is not chess; else null.
[[nodiscard]] const Rules* variantOfBook(const book::PolyglotBook& file);

[[nodiscard]] Result<BookFile> readVariantBook(const book::PolyglotBook& file, const Rules& rules, const Job& job);
/// The file's bytes. It fails for a move that the format cannot say.
[[nodiscard]] Result<std::string> variantBookBytes(const Book& book, const Job& job);

} // namespace kifolio::openings
