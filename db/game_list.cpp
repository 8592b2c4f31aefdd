#include "db/game_list.h"

#include "db/failure.h"
#include "db/segment_format.h"

namespace kifolio::db {
namespace {

/// The bits line up with those of a GameSet.
std::size_t bitmapBytes(GameRange segment)
{
    return std::size_t{8} * ((segment.end + 63) / 64 - segment.first / 64);
}

/// Bits may take twice as much room as distances would.
bool takesBits(std::size_t games, GameRange segment)
{
    return 2 * games >= bitmapBytes(segment);
}

/// A longer list says how many bytes it has, so that it can be passed over.
constexpr std::size_t longestUnsizedList = 8;

} // namespace

void appendGameList(std::string& out, GameRange segment, std::span<const std::uint16_t> games)
{
    appendNumber(out, games.size());
    const std::size_t start = out.size();
    if (takesBits(games.size(), segment)) {
        out.append(bitmapBytes(segment), '\0');
        for (const std::uint16_t game : games) {
            const std::size_t place = segment.first % 64 + game;
            out[start + place / 8] = static_cast<char>(out[start + place / 8] | 1 << place % 8);
        }
        return;
    }
    std::uint16_t previous = 0;
    for (const std::uint16_t game : games)
        appendNumber(out, game - std::exchange(previous, game));
    if (games.size() > longestUnsizedList) {
        std::string size;
        appendNumber(size, out.size() - start);
        out.insert(start, size);
    }
}

GameList::GameList(ByteReader& reader, GameRange segment)
    : segment_(segment), size_(reader.number<std::uint32_t>()), isDense_(takesBits(size_, segment))
{
    if (isDense_) {
        bytes_ = reader.bytes(bitmapBytes(segment));
    } else if (size_ > longestUnsizedList) {
        bytes_ = reader.text();
    } else {
        ByteReader ahead = reader;
        for (std::uint32_t i = 0; i < size_; ++i)
            ahead.number();
        bytes_ = reader.bytes(reader.remaining() - ahead.remaining());
    }
    if (reader.overran() || segment.end - segment.first > segmentCapacity)
        failAsCorrupted("the index of positions");
}

void GameList::addTo(GameSet& found, const GameSet& within) const
{
    if (isDense_)
        return forEachWord(within,
                           [&](GameId first, std::uint64_t bits) { found.addWord(numberOf(first) / 64, bits); });
    thread_local std::vector<GameId> games;
    games.clear();
    appendTo(games, within);
    for (const GameId id : games)
        found.insert(id);
}

void GameList::appendTo(std::vector<GameId>& found, const GameSet& within) const
{
    if (isDense_) {
        return forEachWord(within, [&](GameId first, std::uint64_t bits) {
            for (; bits != 0; bits &= bits - 1)
                found.push_back(GameId{numberOf(first) + std::countr_zero(bits)});
        });
    }
    const std::size_t known = found.size();
    found.resize(known + size_);
    GameId* end = found.data() + known;
    std::uint32_t game = segment_.first;
    ByteReader reader(bytes_);
    for (std::uint32_t left = size_; left > 0; --left) {
        game += reader.number<std::uint16_t>();
        *end = GameId{game};
        end += static_cast<std::size_t>(within.contains(GameId{game}));
    }
    found.resize(end - found.data());
    if (reader.overran() || game >= segment_.end)
        failAsCorrupted("the index of positions");
}

} // namespace kifolio::db
