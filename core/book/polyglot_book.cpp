#include "core/book/polyglot_book.h"

#include "core/base/ascii.h"
#include "core/chess/movegen.h"

#include <algorithm>
#include <ranges>

namespace kifolio::book {
namespace {

template <typename T>
T bigEndian(std::string_view bytes, std::size_t offset)
{
    T value = 0;
    for (std::size_t i = 0; i < sizeof(T); ++i)
        value = static_cast<T>(value << 8 | static_cast<unsigned char>(bytes[offset + i]));
    return value;
}

/// What the file is instead, if its first bytes tell.
std::optional<std::string_view> foreignKind(std::string_view bytes)
{
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> signatures{{
        {"\x1F\x8B\x08", "compressed with gzip"},
        {"\x28\xB5\x2F\xFD", "compressed with zstd"},
        {"PK\x03\x04", "a zip archive"},
        {"SQLite format 3", "a database"},
        {"\x03\x41\x42\x4B", "an Arena book"},
        {"\xEF\xBB\xBF", "text"},
    }};
    for (const auto& [signature, kind] : signatures) {
        if (bytes.starts_with(signature))
            return kind;
    }
    const auto isText = [](char c) { return isSpace(c) || (c >= ' ' && c <= '~'); };
    if (!bytes.empty() && std::ranges::all_of(bytes.substr(0, 2 * Entry::size), isText))
        return "text";
    return std::nullopt;
}

} // namespace

Result<PolyglotBook> PolyglotBook::open(const std::filesystem::path& path)
{
    auto file = MappedFile::open(path);
    if (!file)
        return passOn(file);
    const std::string_view bytes = file->bytes();
    if (const auto kind = foreignKind(bytes))
        return failure("{}: not a Polyglot book: it is {}", path.string(), *kind);

    PolyglotBook book(std::move(*file));
    std::size_t descents = 0;
    std::size_t firstDescent = 0;
    for (std::size_t i = 1; i < book.size(); ++i) {
        if (book.entry(i).key < book.entry(i - 1).key && descents++ == 0)
            firstDescent = i;
    }
    // Arbitrary bytes descend at about every second record.
    if (descents > 8 && descents > book.size() / 4)
        return failure("{}: not a Polyglot book: its keys are in no order", path.string());
    if (const std::size_t rest = bytes.size() % Entry::size)
        return failure("{}: the book is truncated: entry {} has {} of its 16 bytes", path.string(), book.size() + 1,
                       rest);
    if (descents > 0)
        return failure("{}: the book is not sorted: entry {} has a lower key than the one before it", path.string(),
                       firstDescent + 1);
    return book;
}

Entry PolyglotBook::entry(std::size_t index) const
{
    const std::string_view bytes = file_.bytes().substr(index * Entry::size, Entry::size);
    return {bigEndian<std::uint64_t>(bytes, 0), bigEndian<std::uint16_t>(bytes, 8), bigEndian<std::uint16_t>(bytes, 10),
            bigEndian<std::uint32_t>(bytes, 12)};
}

std::vector<Entry> PolyglotBook::entries(std::uint64_t key) const
{
    const auto indexes = std::views::iota(std::size_t{0}, size());
    const auto first = std::ranges::partition_point(indexes, [&](std::size_t i) { return entry(i).key < key; });
    std::vector<Entry> found;
    for (auto i = first; i != indexes.end() && entry(*i).key == key; ++i)
        found.push_back(entry(*i));
    return found;
}

std::vector<BookMove> PolyglotBook::moves(const chess::Board& board, std::uint64_t key) const
{
    const std::vector<chess::ChessMove> legal = chess::legalMoves(board);
    std::vector<BookMove> found;
    for (const Entry& record : entries(key)) {
        const auto move = std::ranges::find(legal, record.move, polyglotCode);
        if (move != legal.end() && std::ranges::find(found, *move, &BookMove::move) == found.end())
            found.push_back({*move, record.weight});
    }
    std::ranges::stable_sort(found, std::greater{}, &BookMove::weight);
    return found;
}

std::optional<chess::ChessMove> pickByWeight(std::span<const BookMove> moves, std::mt19937_64& random)
{
    std::vector<int> weights(moves.size());
    std::ranges::transform(moves, weights.begin(), &BookMove::weight);
    if (std::ranges::none_of(weights, [](int weight) { return weight > 0; }))
        return std::nullopt;
    return moves[std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(random)].move;
}

} // namespace kifolio::book
