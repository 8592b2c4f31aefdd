#include "db/segment_builder.h"

#include "db/digest_blocks.h"

#include <array>
#include <cassert>

namespace kifolio::db {
namespace {

/// Small enough to scan at once, and to fill pages with little waste.
constexpr std::size_t blockBytes = 600;

struct StructurePosting {
    ShortKey key;
    std::uint32_t phase;
};

struct GroupPosting {
    Key key;
    std::uint32_t next; ///< Tells apart the moves played from a position.
    std::uint16_t game;
};

struct IndexedPhase {
    Ply first;
    std::uint16_t game;
    bool isCommon = false;
};

/// A stable radix sort, so that each key's games stay in order.
template <typename Posting, typename KeyOf>
void sortByShortKey(std::vector<Posting>& postings, KeyOf keyOf)
{
    constexpr int digitBits = 10;
    std::vector<Posting> sorted(postings.size());
    for (int shift = 0; shift < shortKeyBits; shift += digitBits) {
        const auto digit = [&](const Posting& posting) { return (keyOf(posting) >> shift) & ((1U << digitBits) - 1); };
        std::array<std::size_t, 1U << digitBits> starts{};
        for (const Posting& posting : postings)
            ++starts[digit(posting)];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), std::size_t{0});
        for (const Posting& posting : postings)
            sorted[starts[digit(posting)]++] = posting;
        postings.swap(sorted);
    }
}

/// Calls visit with each run of items that have the same projection.
template <typename Item, typename Projection, typename Visit>
void forEachRun(std::span<Item> items, Projection projection, Visit visit)
{
    for (std::size_t first = 0, end = 0; first < items.size(); first = end) {
        while (end < items.size() && std::invoke(projection, items[end]) == std::invoke(projection, items[first]))
            ++end;
        visit(items.subspan(first, end - first));
    }
}

template <typename Projection>
void groupBy(std::span<GroupPosting> postings, Projection projection)
{
    if (!std::ranges::is_sorted(postings, {}, projection))
        std::ranges::stable_sort(postings, {}, projection);
}

template <typename Games, typename Projection = std::identity>
void appendGameList(std::string& out, const Games& games, Projection gameOf = {})
{
    appendNumber(out, games.size());
    std::uint16_t previous = 0;
    for (const auto& item : games) {
        const std::uint16_t game = std::invoke(gameOf, item);
        appendNumber(out, game - std::exchange(previous, game));
    }
}

class BlockWriter {
public:
    BlockWriter(Segment& segment, IndexPart part) : segment_(segment), part_(part) {}

    void addLoneGame(ShortKey key, std::uint16_t game)
    {
        startEntry(key, true, 2);
        block_ += {static_cast<char>(game), static_cast<char>(game >> 8)};
    }

    void add(ShortKey key, std::string_view payload)
    {
        startEntry(key, false, payload.size());
        appendText(block_, payload);
    }

    void flush()
    {
        if (!block_.empty())
            segment_.blocks.push_back({blockId(segment_.games.first, part_, lastKey_), block_});
        block_.clear();
        lastKey_ = 0;
    }

private:
    void startEntry(ShortKey key, bool isLone, std::size_t size)
    {
        if (block_.size() + size > blockBytes)
            flush();
        appendNumber(block_, std::uint64_t{key - std::exchange(lastKey_, key)} << 1 | (isLone ? 1 : 0));
    }

    Segment& segment_;
    IndexPart part_;
    std::string block_;
    ShortKey lastKey_ = 0;
};

/// Also marks the phases whose structure is too common to replay.
void writeStructures(std::vector<StructurePosting> postings, std::vector<IndexedPhase>& phases, Segment& segment)
{
    sortByShortKey(postings, [](const StructurePosting& posting) { return posting.key; });
    BlockWriter writer(segment, IndexPart::Structures);
    std::vector<std::uint16_t> games;
    std::string payload;
    forEachRun(std::span(postings), &StructurePosting::key, [&](std::span<StructurePosting> run) {
        games.clear();
        for (const StructurePosting posting : run) {
            if (games.empty() || games.back() != phases[posting.phase].game)
                games.push_back(phases[posting.phase].game);
        }
        if (games.size() == 1)
            return writer.addLoneGame(run.front().key, games.front());
        payload.clear();
        appendGameList(payload, games);
        writer.add(run.front().key, payload);
        for (const StructurePosting posting : run)
            phases[posting.phase].isCommon = games.size() > mostReplayedGames;
    });
    writer.flush();
}

void writeGroups(std::vector<GroupPosting> postings, IndexPart part, Segment& segment)
{
    const auto keyOf = [](const GroupPosting& posting) { return shortKey(posting.key); };
    sortByShortKey(postings, keyOf);
    BlockWriter writer(segment, part);
    std::string payload;
    const auto appendGroups = [&](std::span<GroupPosting> visits) {
        // A game counts at its first visit only.
        const auto repeats = std::ranges::unique(visits, {}, &GroupPosting::game);
        visits = visits.first(visits.size() - repeats.size());
        groupBy(visits, &GroupPosting::next);
        forEachRun(visits, &GroupPosting::next, [&](std::span<GroupPosting> group) {
            for (int shift = 0; shift < 32; shift += 8)
                payload.push_back(static_cast<char>(checkBits(group.front().key) >> shift));
            appendGameList(payload, group, &GroupPosting::game);
        });
    };
    forEachRun(std::span(postings), keyOf, [&](std::span<GroupPosting> run) {
        payload.clear();
        groupBy(run, &GroupPosting::key);
        forEachRun(run, &GroupPosting::key, appendGroups);
        writer.add(keyOf(run.front()), payload);
    });
    writer.flush();
}

/// Adds a posting for each position of one game that lies in a common phase.
void addCommonPositions(const Rules& rules, Line line, std::span<const IndexedPhase> phases,
                        std::vector<GroupPosting>& postings)
{
    const auto endOf = [&](std::size_t i) -> std::size_t {
        return i + 1 < phases.size() ? phases[i + 1].first : UINT32_MAX;
    };
    std::size_t common = phases.size();
    while (common > 0 && !phases[common - 1].isCommon)
        --common;
    if (common == 0)
        return;
    thread_local std::vector<Key> keys;
    rules.positionKeys(line, endOf(common - 1) + 1, keys);
    const Key salt = familySalt(rules.family());
    for (std::size_t i = 0; i < common; ++i) {
        for (std::size_t ply = phases[i].first; phases[i].isCommon && ply < std::min(endOf(i), keys.size()); ++ply)
            postings.push_back(
                {keys[ply] + salt, ply + 1 < keys.size() ? checkBits(keys[ply + 1]) : 0, phases[i].game});
    }
}

} // namespace

void SegmentBuilder::add(GameId id, const Rules& rules, Line line)
{
    assert(numberOf(id) - firstGame_ < segmentCapacity);
    entries_.push_back({static_cast<std::uint16_t>(numberOf(id) - firstGame_), &rules, bytes_.size(), line.start.size(),
                        line.steps.size()});
    bytes_.append(line.start).append(line.steps);
}

Line SegmentBuilder::lineOf(const Entry& entry) const
{
    const std::string_view bytes = bytes_;
    return {bytes.substr(entry.offset, entry.startSize), bytes.substr(entry.offset + entry.startSize, entry.stepsSize)};
}

Segment SegmentBuilder::build(std::uint32_t endGame) const
{
    std::vector<IndexedPhase> phases;
    std::vector<std::size_t> phaseEnds;
    std::vector<StructurePosting> structures;
    std::vector<GroupPosting> materials;
    // Enough for ordinary games, so that these large lists are not copied as they grow.
    phases.reserve(bytes_.size() / 2);
    structures.reserve(bytes_.size() / 2);
    materials.reserve(bytes_.size() / 4);
    LineTrace trace;
    for (const Entry& entry : entries_) {
        if (entry.rules->hasShapes())
            trace.phases.clear();
        else
            entry.rules->traceLine(lineOf(entry), trace);
        const Key salt = familySalt(entry.rules->family());
        std::optional<Key> material;
        for (const LineTrace::Phase& phase : trace.phases) {
            structures.push_back(
                {structureKey(phase.pawns + salt, phase.material), static_cast<std::uint32_t>(phases.size())});
            phases.push_back({phase.first, entry.game});
            if (std::exchange(material, phase.material) != phase.material)
                materials.push_back({phase.material + salt, 0, entry.game});
        }
        phaseEnds.push_back(phases.size());
    }

    Segment segment{{firstGame_, endGame}};
    writeStructures(std::move(structures), phases, segment);
    writeGroups(std::move(materials), IndexPart::Materials, segment);
    std::vector<GroupPosting> positions;
    positions.reserve(bytes_.size() / 4);
    for (std::size_t i = 0, first = 0; i < entries_.size(); first = phaseEnds[i++]) {
        addCommonPositions(*entries_[i].rules, lineOf(entries_[i]),
                           std::span(phases).subspan(first, phaseEnds[i] - first), positions);
    }
    writeGroups(std::move(positions), IndexPart::Positions, segment);
    DigestBlockWriter digests(segment);
    for (const Entry& entry : entries_) {
        if (entry.rules->hasShapes())
            digests.add(entry.game, *entry.rules, lineOf(entry));
    }
    digests.flush();
    return segment;
}

} // namespace kifolio::db
