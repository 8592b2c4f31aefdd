#include "db/position_tally.h"

#include "db/position_lookup.h"

#include <map>

namespace kifolio::db {
namespace {

/// Games that went on with one move, which a replay of any of them tells.
struct Continuation {
    GameId sample{};
    GameTally games;
};

/// Nothing if the list has no game of `within`.
std::optional<Continuation> continuationOf(const GameList& list, const GameSet& within, const Catalog& catalog,
                                           Side turn)
{
    // A dense list's bits begin and end at multiples of 64, and copyChosen writes a little further.
    thread_local std::vector<TallyFacts> room(segmentCapacity + 256);
    TallyFacts* end = room.data();
    GameId sample{};
    if (list.isDense()) {
        const TallyFacts* facts = nullptr;
        list.forEachWord(within, [&](GameId first, std::uint64_t bits) {
            facts =
                !facts || numberOf(first) % HeaderChunk::capacity == 0 ? &catalog.tallyFacts(first, turn) : facts + 64;
            if (bits == 0)
                return;

            sample = GameId{numberOf(first) + std::countr_zero(bits)};
            end = copyChosen(facts, bits, end);
        });
    } else {
        thread_local std::vector<GameId> games;
        games.clear();
        list.appendTo(games, within);
        for (const GameId id : games)
            *end++ = catalog.tallyFacts(sample = id, turn);
    }
    if (end == room.data())
        return std::nullopt;
    return Continuation{sample, tallyOf({room.data(), end})};
}

} // namespace

MoveTally tallyPosition(Snapshot& snapshot, const PositionSearch& wanted, Side turn, const GameSet& within,
                        const Job& job)
{
    const Catalog& catalog = *snapshot.catalog;
    MoveTally tally;
    const auto onHit = [&](GameId id, const Hit& hit) {
        tally.add(hit.next, GameTally::of(catalog.facts(id), turn, false, false));
    };
    std::map<GameId, GameTally> bySample;
    std::map<std::uint32_t, GameId> sampleByNext;
    const auto onGroup = [&](const GameGroup& group) {
        if (const auto found = continuationOf(group.games, within, catalog, turn)) {
            const GameId sample =
                group.next ? sampleByNext.try_emplace(*group.next, found->sample).first->second : found->sample;
            bySample[sample].add(found->games);
        }
    };
    lookUp(snapshot, wanted, within, job, onHit, onGroup);

    std::vector<GameId> samples;
    samples.reserve(bySample.size());
    for (const auto& [sample, games] : bySample)
        samples.push_back(sample);
    snapshot.rows.forEachLine(samples, [&](GameId id, const Rules* rules, Line line) {
        if (const auto hit = wanted.find(rules, line))
            tally.add(hit->next, bySample.at(id));
    });
    return tally;
}

} // namespace kifolio::db
