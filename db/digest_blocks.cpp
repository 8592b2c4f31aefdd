#include "db/digest_blocks.h"

#include "core/variants/registry.h"
#include "db/failure.h"

#include <map>
#include <utility>

namespace kifolio::db {
namespace {

/// With an entry's head this fits one page, where SQLite lends it without copying.
constexpr std::size_t digestBlockBytes = 8100;

} // namespace

void DigestBlockWriter::add(std::uint16_t game, const Rules& rules, Line line)
{
    rules.digestLine(line, digest_);
    if (block_.size() + digest_.size() > digestBlockBytes)
        flush();
    appendNumber(block_, game - std::exchange(lastGame_, game));
    appendText(block_, std::exchange(lastRules_, &rules) == &rules ? std::string_view{} : rules.id());
    appendText(block_, digest_);
}

void DigestBlockWriter::flush()
{
    if (!block_.empty())
        segment_.blocks.push_back({blockId(segment_.games.first, IndexPart::Digests, lastGame_), block_});
    block_.clear();
    lastGame_ = 0;
    lastRules_ = nullptr;
}

bool hasDigests(Connection& connection, GameRange segment)
{
    return connection.number("SELECT 1 FROM segment_blocks WHERE id BETWEEN ? AND ? LIMIT 1",
                             blockId(segment.first, IndexPart::Digests, 0),
                             blockId(segment.first, IndexPart::Digests, segmentCapacity)) != 0;
}

void forEachDigest(Connection& connection, GameRange segment, std::span<const GameId> games,
                   const std::function<void(GameId, const Rules&, std::string_view)>& visit)
{
    std::map<std::string, const Rules*, std::less<>> known;
    const auto rulesNamed = [&](std::string_view id) {
        const auto found = known.find(id);
        return found != known.end() ? found->second : known.emplace(id, findRules(id)).first->second;
    };
    Statement block = connection.prepare("SELECT data FROM segment_blocks WHERE id BETWEEN ? AND ? ORDER BY id");
    for (auto wanted = games.begin(); wanted != games.end();) {
        block.with(blockId(segment.first, IndexPart::Digests, numberOf(*wanted) - segment.first),
                   blockId(segment.first, IndexPart::Digests, segmentCapacity));
        if (!block.step())
            return;
        const auto sought = wanted;
        std::uint32_t game = segment.first;
        const Rules* rules = nullptr;
        for (ByteReader reader(block.bytes(0)); !reader.atEnd();) {
            game += reader.number<std::uint32_t>();
            if (const std::string_view id = reader.text(); !id.empty())
                rules = rulesNamed(id);
            const std::string_view digest = reader.text();
            if (!rules || reader.overran())
                failAsCorrupted("the index of positions");
            for (; wanted != games.end() && numberOf(*wanted) <= game; ++wanted) {
                if (numberOf(*wanted) == game)
                    visit(*wanted, *rules, digest);
            }
        }
        if (wanted == sought)
            failAsCorrupted("the index of positions");
    }
}

} // namespace kifolio::db
