#include "core/openings/book.h"

#include "core/chess/chess_rules.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace kifolio::openings {

Book::Book(book::PolyglotBook file) : rules_(&chess::standardRules()), file_(std::move(file)) {}

Book::Record Book::record(std::size_t index) const
{
    if (!file_)
        return (*records_)[index];
    const book::Entry entry = file_->entry(index);
    return {entry.key, {MoveCode{entry.move}, entry.weight, entry.learn}};
}

std::size_t Book::firstRecordFrom(Key key) const
{
    const auto indexes = std::views::iota(std::size_t{0}, recordCount());
    return std::ranges::partition_point(indexes, [&](std::size_t i) { return record(i).first < key; }) -
           indexes.begin();
}

Entries Book::entries(Key key) const
{
    if (const auto changed = changes_.find(key); changed != changes_.end())
        return changed->second;
    Entries found;
    for (std::size_t i = firstRecordFrom(key); i < recordCount() && record(i).first == key; ++i)
        found.push_back(record(i).second);
    return found;
}

bool Book::has(Key key) const
{
    if (const auto changed = changes_.find(key); changed != changes_.end())
        return !changed->second.empty();
    const std::size_t first = firstRecordFrom(key);
    return first < recordCount() && record(first).first == key;
}

std::vector<BookMove> Book::moves(const Place& place) const
{
    Entries held = entries(place.key());
    std::ranges::stable_sort(held, std::greater{}, &BookEntry::weight);
    std::vector<BookMove> found;
    Entries illegal;
    double sum = 0;
    for (const BookEntry& entry : held) {
        if (auto move = place.moveOf(entry.code)) {
            found.push_back({entry, std::move(move)});
            sum += entry.weight;
        } else if (entry.code != MoveCode{} || !usesPolyglot(*rules_)) { // Polyglot deletes a move by making it 0.
            illegal.push_back(entry);
        }
    }
    for (BookMove& one : found)
        one.share = sum > 0 ? one.entry.weight / sum : 0;
    for (const BookEntry& entry : illegal)
        found.push_back({entry});
    return found;
}

std::optional<Move> Book::pick(const Place& place, std::mt19937_64& random) const
{
    const std::vector<BookMove> choices = moves(place);
    if (choices.empty() || choices.front().share == 0)
        return std::nullopt;
    const auto shares = choices | std::views::transform(&BookMove::share);
    return choices[std::discrete_distribution<std::size_t>(shares.begin(), shares.end())(random)].move;
}

void Book::set(Key key, Entries entries)
{
    std::ranges::stable_sort(entries, std::greater{}, &BookEntry::weight);
    changes_[key] = std::move(entries);
}

void Book::Reader::advance()
{
    entries_.clear();
    const std::size_t count = book_.recordCount();
    while (entries_.empty() && (index_ < count || change_ != book_.changes_.end())) {
        const bool isChanged =
            change_ != book_.changes_.end() && (index_ == count || change_->first <= book_.record(index_).first);
        key_ = isChanged ? change_->first : book_.record(index_).first;
        for (; index_ < count && book_.record(index_).first == key_; ++index_)
            entries_.push_back(book_.record(index_).second);
        if (isChanged)
            entries_ = change_++->second;
    }
}

BookSize sizeOf(const Book& book)
{
    BookSize size;
    for (Book::Reader reader(book); !reader.atEnd(); reader.advance()) {
        if (!isRemark(book, reader.key())) {
            ++size.positions;
            size.moves += reader.entries().size();
        }
    }
    return size;
}

void BookWriter::add(Key key, std::span<const BookEntry> entries)
{
    if (usesPolyglot(rules_)) {
        appendPolyglot(bytes_, key, entries);
        if (bytes_.size() >= std::size_t{1} << 20)
            flush();
        return;
    }
    for (const BookEntry& entry : entries)
        records_.emplace_back(key, entry);
}

void BookWriter::flush()
{
    if (outcome_ && !file_)
        outcome_ = ScratchFile::create().map([&](std::unique_ptr<ScratchFile> made) { file_ = std::move(made); });
    if (outcome_)
        outcome_ = file_->append(std::as_bytes(std::span(bytes_)));
    bytes_.clear();
}

Result<Book> BookWriter::finish()
{
    if (!usesPolyglot(rules_)) {
        Book made(rules_);
        made.records_ = std::make_shared<const std::vector<Book::Record>>(std::move(records_));
        return made;
    }
    flush();
    if (!outcome_)
        return passOn(outcome_);
    return book::MappedFile::of(file_->descriptor(), file_->size()).map([](book::MappedFile mapped) {
        return Book(book::PolyglotBook::unchecked(std::move(mapped)));
    });
}

void appendPolyglot(std::string& bytes, Key key, std::span<const BookEntry> entries)
{
    const auto put = [&](std::uint64_t value, int size) {
        while (size-- > 0)
            bytes.push_back(static_cast<char>(value >> 8 * size));
    };
    for (const BookEntry& entry : entries) {
        put(key, 8);
        put(static_cast<std::uint32_t>(entry.code), 2);
        put(entry.weight, 2);
        put(entry.learn, 4);
    }
}

Weight scaledWeight(double value, double greatest, double top)
{
    return value <= 0 ? 0 : static_cast<Weight>(std::max(1.0, std::round(value * top / greatest)));
}

} // namespace kifolio::openings
