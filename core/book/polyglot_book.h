#pragma once

#include "core/book/mapped_file.h"
#include "core/book/polyglot.h"

#include <random>
#include <vector>

namespace kifolio::book {

struct BookMove {
    chess::ChessMove move;
    int weight = 0;
    bool operator==(const BookMove&) const = default;
};

/// A Polyglot opening book. Immutable, cheap to copy, and safe on any thread.
class PolyglotBook {
public:
    /// Reads the file through once, and refuses one that is truncated, unsorted or of another format.
    [[nodiscard]] static Result<PolyglotBook> open(const std::filesystem::path& path);

    /// For bytes that are known to be a book.
    [[nodiscard]] static PolyglotBook unchecked(MappedFile file) { return PolyglotBook(std::move(file)); }

    [[nodiscard]] std::size_t size() const { return file_.bytes().size() / Entry::size; }
    [[nodiscard]] Entry entry(std::size_t index) const;
    /// The records under this key, unchecked and in the file's order.
    [[nodiscard]] std::vector<Entry> entries(std::uint64_t key) const;

    /// The legal moves among the position's records, heaviest first.
    [[nodiscard]] std::vector<BookMove> moves(const chess::Board& board, std::uint64_t key) const;
    [[nodiscard]] std::vector<BookMove> moves(const chess::Board& board) const
    {
        return moves(board, polyglotKey(board));
    }

private:
    explicit PolyglotBook(MappedFile file) : file_(std::move(file)) {}

    MappedFile file_;
};

/// One of the moves, with a chance in proportion to its weight; nothing if all weigh 0.
[[nodiscard]] std::optional<chess::ChessMove> pickByWeight(std::span<const BookMove> moves, std::mt19937_64& random);

} // namespace kifolio::book
