#include "db/position_lookup.h"

#include "core/base/ordered_work.h"
#include "db/digest_blocks.h"
#include "db/segment_reader.h"

namespace kifolio::db {

namespace {

/// Digests copied out of their blocks, so that another thread can search them.
class DigestBatch {
public:
    using Hits = std::vector<std::pair<GameId, Hit>>;

    /// Says whether there is room for more.
    bool add(GameId id, const Rules& rules, std::string_view digest)
    {
        constexpr std::size_t fullSize = 1'000'000;
        bytes_.reserve(fullSize + fullSize / 10);
        games_.push_back({id, &rules, digest.size()});
        return bytes_.append(digest).size() < fullSize;
    }

    [[nodiscard]] Hits search(const PositionSearch& wanted) const
    {
        Hits hits;
        ByteReader digests(bytes_);
        for (const Entry& game : games_) {
            if (auto hit = wanted.findInDigest(*game.rules, digests.bytes(game.size)))
                hits.emplace_back(game.id, std::move(*hit));
        }
        return hits;
    }

private:
    struct Entry {
        GameId id;
        const Rules* rules;
        std::size_t size;
    };

    std::vector<Entry> games_;
    std::string bytes_;
};

} // namespace

bool isIndexed(const PositionSearch& search)
{
    if (search.rules().hasShapes())
        return search.shape() != nullptr;
    const PatternKeys keys = keysOf(search.pattern(), search.rules());
    return keys.pawns || keys.material;
}

void forEachShapeHit(Snapshot& snapshot, const PositionSearch& search, const GameSet& within, const Job& job,
                     const std::function<void(GameId, const Hit&)>& visit)
{
    const auto report = [&](GameId id, const std::optional<Hit>& hit) {
        stopIfAsked(job);
        if (hit)
            visit(id, *hit);
    };
    OrderedWork<DigestBatch::Hits> searching([&](const DigestBatch::Hits& hits) {
        stopIfAsked(job);
        for (const auto& [id, hit] : hits)
            visit(id, hit);
    });
    DigestBatch batch;
    const auto startBatch = [&] {
        searching.add([&search, digests = std::exchange(batch, {})] { return digests.search(search); });
    };
    for (const GameRange segment : snapshot.catalog->segments()) {
        if (!hasDigests(snapshot.connection, segment))
            continue;
        forEachDigest(snapshot.connection, segment, within.ids(segment),
                      [&](GameId id, const Rules& rules, std::string_view digest) {
                          if (!batch.add(id, rules, digest))
                              startBatch();
                      });
    }
    startBatch();
    searching.finish();
    snapshot.rows.forEachLine(within.ids(snapshot.catalog->unindexed()),
                              [&](GameId id, const Rules* rules, Line line) { report(id, search.find(rules, line)); });
}

void lookUp(Snapshot& snapshot, const PositionSearch& search, const GameSet& within, const Job& job,
            const std::function<void(GameId, const Hit&)>& onHit, const std::function<void(const GameGroup&)>& onGroup)
{
    if (search.shape())
        return forEachShapeHit(snapshot, search, within, job, onHit);
    const PatternKeys keys = search.rules().hasShapes() ? PatternKeys{} : keysOf(search.pattern(), search.rules());
    const Key salt = familySalt(search.rules().family());
    const auto replay = [&](const std::vector<GameId>& candidates) {
        if (candidates.empty())
            return;
        snapshot.rows.forEachLine(candidates, [&](GameId id, const Rules* rules, Line line) {
            stopIfAsked(job);
            if (const auto hit = search.find(rules, line))
                onHit(id, *hit);
        });
    };
    SegmentReader reader(snapshot.connection);
    for (const GameRange segment : snapshot.catalog->segments()) {
        stopIfAsked(job);
        if (keys.pawns) {
            const ShortKey first = structureKey(*keys.pawns + salt, keys.material.value_or(0));
            const ShortKey last = structureKey(*keys.pawns + salt, keys.material.value_or(~Key{0}));
            if (const auto games = reader.structures(segment, first, last,
                                                     keys.position ? mostReplayedGames : segmentCapacity, within))
                replay(*games);
            else if (keys.position)
                reader.forEachGroup(segment, IndexPart::Positions, *keys.position + salt, onGroup);
        } else if (keys.material) {
            reader.forEachGroup(segment, IndexPart::Materials, *keys.material + salt, onGroup);
        } else if (!search.rules().hasShapes() || hasDigests(snapshot.connection, segment)) {
            replay(within.ids(segment));
        }
    }
    replay(within.ids(snapshot.catalog->unindexed()));
}

void forEachMatch(Snapshot& snapshot, const PositionSearch& search, const GameSet& within, const Job& job,
                  const std::function<void(std::span<const GameId>)>& visit)
{
    std::vector<GameId> games;
    const auto onGroup = [&](const GameGroup& group) {
        games.clear();
        group.games.appendTo(games, within);
        if (!games.empty())
            visit(games);
    };
    lookUp(
        snapshot, search, within, job,
        [&](GameId id, const Hit&) {
            visit({&id, 1});
        },
        onGroup);
}

} // namespace kifolio::db
