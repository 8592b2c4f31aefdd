#include "db/segment_reader.h"

#include "core/base/bytes.h"

namespace kifolio::db {
namespace {

void readGameList(ByteReader& reader, std::size_t count, GameRange segment, std::vector<GameId>& games)
{
    const std::size_t known = games.size();
    games.resize(known + count);
    std::uint32_t game = segment.first;
    for (GameId& id : std::span(games).subspan(known))
        id = GameId{game += reader.number<std::uint32_t>()};
    if (reader.overran() || game >= segment.end)
        failAsCorrupted("the index of positions");
}

std::uint32_t readFixed(ByteReader& reader, int bytes)
{
    std::uint32_t value = 0;
    for (int i = 0; i < bytes; ++i)
        value |= std::uint32_t{reader.byte()} << (8 * i);
    return value;
}

} // namespace

SegmentReader::SegmentReader(Connection& connection)
    : blocks_(connection, "SELECT data FROM segment_blocks WHERE id BETWEEN ? AND ? ORDER BY id")
{
}

/// Calls visit(isLone, payload) for each entry with a key in the range.
template <typename Visit>
void SegmentReader::forEachEntry(GameRange segment, IndexPart part, ShortKey first, ShortKey last, Visit visit)
{
    blocks_.with(blockId(segment.first, part, first), blockId(segment.first, part, (1U << shortKeyBits) - 1));
    while (blocks_.step()) {
        ShortKey key = 0;
        for (ByteReader reader(blocks_.bytes(0)); !reader.atEnd();) {
            const std::uint64_t head = reader.number();
            key += static_cast<ShortKey>(head >> 1);
            const std::string_view payload = head & 1 ? reader.bytes(2) : reader.text();
            if (key >= first && key <= last)
                visit((head & 1) != 0, ByteReader(payload));
            if (key >= last)
                return;
        }
    }
}

std::optional<std::vector<GameId>> SegmentReader::structures(GameRange segment, ShortKey first, ShortKey last,
                                                             std::uint32_t limit)
{
    std::vector<GameId> games;
    bool isTooCommon = false;
    forEachEntry(segment, IndexPart::Structures, first, last, [&](bool isLone, ByteReader payload) {
        if (isLone)
            games.push_back(GameId{segment.first + readFixed(payload, 2)});
        else if (const std::size_t count = payload.count(); count <= limit)
            readGameList(payload, count, segment, games);
        else
            isTooCommon = true;
    });
    if (isTooCommon)
        return std::nullopt;
    if (first != last) {
        std::ranges::sort(games);
        games.erase(std::ranges::unique(games).begin(), games.end());
    }
    return games;
}

void SegmentReader::forEachGroup(GameRange segment, IndexPart part, Key key,
                                 const std::function<void(std::vector<GameId>&)>& visit)
{
    std::vector<GameId> games;
    forEachEntry(segment, part, shortKey(key), shortKey(key), [&](bool /*isLone*/, ByteReader payload) {
        while (!payload.atEnd()) {
            const std::uint32_t check = readFixed(payload, 4);
            games.clear();
            readGameList(payload, payload.count(), segment, games);
            if (check == checkBits(key))
                visit(games);
        }
    });
}

} // namespace kifolio::db
