#include "db/segment_reader.h"

#include "core/base/bytes.h"
#include "core/base/fixed_bytes.h"

namespace kifolio::db {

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
                                                             std::uint32_t limit, const GameSet& within)
{
    std::vector<GameId> games;
    bool isTooCommon = false;
    forEachEntry(segment, IndexPart::Structures, first, last, [&](bool isLone, ByteReader payload) {
        if (isLone) {
            if (const GameId id{segment.first + fromLittleEndian<std::uint32_t>(payload.bytes(2))}; within.contains(id))
                games.push_back(id);
        } else if (const GameList list(payload, segment); list.size() <= limit) {
            list.appendTo(games, within);
        } else {
            isTooCommon = true;
        }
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
                                 const std::function<void(const GameGroup&)>& visit)
{
    forEachEntry(segment, part, shortKey(key), shortKey(key), [&](bool /*isLone*/, ByteReader payload) {
        while (!payload.atEnd()) {
            const std::uint32_t check = fromLittleEndian<std::uint32_t>(payload.bytes(4));
            GameGroup group{GameList(payload, segment)};
            if (group.games.size() >= smallestNamedGroup)
                group.next = fromLittleEndian<std::uint32_t>(payload.bytes(4));
            if (check == checkBits(key))
                visit(group);
        }
    });
}

} // namespace kifolio::db
