#pragma once

#include "core/book/polyglot_book.h"
#include "core/openings/place.h"
#include "core/openings/scratch_file.h"

#include <map>

namespace kifolio::openings {

/// A move's chance is its weight over the sum of its position's weights. A move of weight 0 is never played.
using Weight = std::uint16_t;
constexpr Weight mostWeight = UINT16_MAX;

struct BookEntry {
    MoveCode code{};
    Weight weight = 0;
    std::uint32_t learn = 0; ///< Engines' own. It is only kept.
    bool operator==(const BookEntry&) const = default;
};

using Entries = std::vector<BookEntry>;

/// An entry as it reads in its position.
struct BookMove {
    BookEntry entry;
    std::optional<Move> move; ///< Nothing if the entry is illegal there.
    double share = 0;         ///< Its chance of being played, from 0 to 1.
};

/// An opening book of any game, with the changes made to it since it was read. Copies share what they have in common,
/// and any number of threads may read one.
class Book {
public:
    explicit Book(const Rules& rules) : rules_(&rules) {}
    explicit Book(book::PolyglotBook file);

    [[nodiscard]] const Rules& rules() const { return *rules_; }
    [[nodiscard]] Entries entries(Key key) const;
    [[nodiscard]] bool has(Key key) const;
    /// Heaviest first, and the illegal ones last.
    [[nodiscard]] std::vector<BookMove> moves(const Place& place) const;
    /// A legal move, chosen by weight; nothing if the book has none to play.
    [[nodiscard]] std::optional<Move> pick(const Place& place, std::mt19937_64& random) const;

    /// Replaces a position's entries.
    void set(Key key, Entries entries);

    /// Goes through the positions in the order of their keys. The book must outlive it, unchanged.
    class Reader {
    public:
        explicit Reader(const Book& book) : book_(book), change_(book.changes_.begin()) { advance(); }
        [[nodiscard]] bool atEnd() const { return entries_.empty(); }
        [[nodiscard]] Key key() const { return key_; }
        [[nodiscard]] const Entries& entries() const { return entries_; }
        void advance();

    private:
        const Book& book_;
        std::size_t index_ = 0;
        std::map<Key, Entries>::const_iterator change_;
        Key key_ = 0;
        Entries entries_;
    };

private:
    friend class BookWriter;
    using Record = std::pair<Key, BookEntry>;

    [[nodiscard]] std::size_t recordCount() const { return file_ ? file_->size() : records_ ? records_->size() : 0; }
    [[nodiscard]] Record record(std::size_t index) const;
    [[nodiscard]] std::size_t firstRecordFrom(Key key) const;

    const Rules* rules_;
    std::optional<book::PolyglotBook> file_;
    std::shared_ptr<const std::vector<Record>> records_;
    std::map<Key, Entries> changes_;
};

struct BookSize {
    std::uint64_t positions = 0;
    std::uint64_t moves = 0;
    bool operator==(const BookSize&) const = default;
};

/// Reads the whole book.
[[nodiscard]] BookSize sizeOf(const Book& book);

/// Polyglot keeps remarks under this key, which no position has.
[[nodiscard]] inline bool isRemark(const Book& book, Key key)
{
    return key == 0 && usesPolyglot(book.rules());
}

/// Makes a book from positions that come in the order of their keys. One of chess grows on disk, not in memory.
class BookWriter {
public:
    explicit BookWriter(const Rules& rules) : rules_(rules) {}

    void add(Key key, std::span<const BookEntry> entries);
    [[nodiscard]] Result<Book> finish();

private:
    void flush();

    const Rules& rules_;
    std::vector<Book::Record> records_;
    std::string bytes_;
    std::unique_ptr<ScratchFile> file_;
    Result<> outcome_;
};

void appendPolyglot(std::string& bytes, Key key, std::span<const BookEntry> entries);

/// The weight that stands for `value` where the position's greatest value becomes `top`. Only 0 becomes 0.
[[nodiscard]] Weight scaledWeight(double value, double greatest, double top);

} // namespace kifolio::openings
