#include "db/segment_builder.h"

#include "core/base/fixed_bytes.h"
#include "db/digest_blocks.h"
#include "db/game_list.h"
#include "db/postings.h"

#include <array>
#include <cassert>

namespace kifolio::db {
namespace {

/// Small enough to scan at once, and to fill pages with little waste.
constexpr std::size_t blockBytes = 600;

struct StructurePosting {
    ShortKey key;
    std::uint16_t game;
};

struct GroupPosting {
    ShortKey key;
    std::uint32_t check;
    std::uint32_t next; ///< Tells apart the moves played from a position.
    std::uint16_t game;
};

void post(Postings<GroupPosting>& postings, Key key, std::uint32_t next, std::uint16_t game)
{
    GroupPosting& posting = postings.add(shortKey(key));
    posting.check = checkBits(key);
    posting.next = next;
    posting.game = game;
}

/// The structures that are too common to replay.
class CommonStructures {
public:
    explicit CommonStructures(std::span<const ShortKey> keys) : slots_(std::bit_ceil(8 * keys.size() + 1), noKey)
    {
        for (const ShortKey key : keys)
            slots_[placeOf(key)] = key;
    }

    [[nodiscard]] bool contains(ShortKey key) const { return slots_[placeOf(key)] == key; }

private:
    static constexpr ShortKey noKey = UINT32_MAX;

    [[nodiscard]] std::size_t placeOf(ShortKey key) const
    {
        std::size_t place = key & (slots_.size() - 1);
        while (slots_[place] != noKey && slots_[place] != key)
            place = (place + 1) & (slots_.size() - 1);
        return place;
    }

    std::vector<ShortKey> slots_;
};

class BlockWriter {
public:
    BlockWriter(Segment& segment, IndexPart part) : segment_(segment), part_(part) {}

    void addLoneGame(ShortKey key, std::uint16_t game)
    {
        startEntry(key, true, 2);
        appendLittleEndian(block_, game, 2);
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

CommonStructures writeStructures(Postings<StructurePosting> postings, Segment& segment)
{
    std::vector<ShortKey> common;
    BlockWriter writer(segment, IndexPart::Structures);
    std::vector<std::uint16_t> games;
    std::string payload;
    postings.drain([&](std::span<StructurePosting> run) {
        if (run.front().game == run.back().game)
            return writer.addLoneGame(run.front().key, run.front().game);
        games.clear();
        for (const StructurePosting posting : run) {
            if (games.empty() || games.back() != posting.game)
                games.push_back(posting.game);
        }
        payload.clear();
        appendGameList(payload, segment.games, games);
        writer.add(run.front().key, payload);
        if (games.size() > mostReplayedGames)
            common.push_back(run.front().key);
    });
    writer.flush();
    return CommonStructures(common);
}

/// Deals the visits to one position, or to one material, by what was played next.
class GroupDealer {
public:
    explicit GroupDealer(GameRange segment) : segment_(segment) {}

    void appendGroups(std::string& out, std::span<const GroupPosting> visits)
    {
        nexts_.clear();
        std::optional<std::uint16_t> previous;
        for (const GroupPosting& visit : visits) {
            // A game counts at its first visit only.
            if (std::exchange(previous, visit.game) != visit.game)
                groupFor(visit.next).push_back(visit.game);
        }
        for (std::size_t i = 0; i < nexts_.size(); ++i) {
            appendLittleEndian(out, visits.front().check, 4);
            appendGameList(out, segment_, groups_[i]);
            if (groups_[i].size() >= smallestNamedGroup)
                appendLittleEndian(out, nexts_[i], 4);
            groups_[i].clear();
        }
    }

private:
    std::vector<std::uint16_t>& groupFor(std::uint32_t next)
    {
        const auto index = static_cast<std::size_t>(std::ranges::find(nexts_, next) - nexts_.begin());
        if (index == nexts_.size()) {
            nexts_.push_back(next);
            groups_.resize(std::max(groups_.size(), nexts_.size()));
        }
        return groups_[index];
    }

    GameRange segment_;
    std::vector<std::uint32_t> nexts_;
    std::vector<std::vector<std::uint16_t>> groups_;
};

void writeGroups(Postings<GroupPosting>& postings, IndexPart part, Segment& segment)
{
    BlockWriter writer(segment, part);
    GroupDealer dealer(segment.games);
    std::string payload;
    postings.drain([&](std::span<GroupPosting> run) {
        payload.clear();
        if (!std::ranges::is_sorted(run, {}, &GroupPosting::check))
            std::ranges::stable_sort(run, {}, &GroupPosting::check);
        forEachRun(run, &GroupPosting::check,
                   [&](std::span<GroupPosting> visits) { dealer.appendGroups(payload, visits); });
        writer.add(run.front().key, payload);
    });
    writer.flush();
}

/// Adds a posting for each position of one game that lies in a common phase.
void addCommonPositions(const Rules& rules, Line line, std::uint16_t game, std::span<const IndexedPhase> phases,
                        const CommonStructures& common, Postings<GroupPosting>& postings)
{
    thread_local std::vector<std::pair<std::size_t, std::size_t>> stretches;
    stretches.clear();
    for (std::size_t i = 0; i < phases.size(); ++i) {
        if (common.contains(phases[i].structure))
            stretches.emplace_back(phases[i].first, i + 1 < phases.size() ? phases[i + 1].first : UINT32_MAX);
    }
    if (stretches.empty())
        return;
    thread_local std::vector<Key> keys;
    rules.positionKeys(line, stretches.back().second + 1, keys);
    const Key salt = familySalt(rules.family());
    for (const auto& [first, end] : stretches) {
        for (std::size_t ply = first; ply < std::min(end, keys.size()); ++ply)
            post(postings, keys[ply] + salt, ply + 1 < keys.size() ? checkBits(keys[ply + 1]) : 0, game);
    }
}

} // namespace

void SegmentBuilder::add(GameId id, const Rules& rules, Line line, std::optional<LineKeys> keys)
{
    assert(numberOf(id) - firstGame_ < segmentCapacity);
    // A builder that has come so far is likely to be filled, and its large lists should not be copied as they grow.
    constexpr std::size_t sample = 1024;
    if (keys_.size() == sample && keys_.phaseCount() > 0)
        keys_.reserve(std::min<std::size_t>(bytes_.size(), 128 * sample) * (segmentCapacity / sample));
    if (keys && keys_.size() == entries_.size())
        keys_.add(*keys);
    entries_.push_back({static_cast<std::uint16_t>(numberOf(id) - firstGame_), &rules, bytes_.size(), line.start.size(),
                        line.steps.size()});
    bytes_.append(line.start).append(line.steps);
}

Line SegmentBuilder::lineOf(const Entry& entry) const
{
    const std::string_view bytes = bytes_;
    return {bytes.substr(entry.offset, entry.startSize), bytes.substr(entry.offset + entry.startSize, entry.stepsSize)};
}

void SegmentBuilder::traceTheRest()
{
    LineTrace trace;
    for (const Entry& entry : std::span(entries_).subspan(keys_.size())) {
        if (entry.rules->hasShapes())
            trace.phases.clear();
        else
            entry.rules->traceLine(lineOf(entry), trace);
        keys_.add(*entry.rules, trace);
    }
}

Segment SegmentBuilder::build(std::uint32_t endGame) &&
{
    traceTheRest();
    // With room to spare, so that these large lists are not copied as they grow.
    const std::size_t expectedPhases = keys_.phaseCount() + keys_.phaseCount() / 8;
    Postings<StructurePosting> structures(expectedPhases);
    Postings<GroupPosting> groups(expectedPhases / 2);
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        const std::uint16_t game = entries_[i].game;
        const LineKeys keys = keys_[i];
        for (const IndexedPhase phase : keys.phases)
            structures.add(phase.structure).game = game;
        for (const Key material : keys.materials)
            post(groups, material, 0, game);
    }

    Segment segment{{firstGame_, endGame}};
    const CommonStructures common = writeStructures(std::move(structures), segment);
    writeGroups(groups, IndexPart::Materials, segment);
    for (std::size_t i = 0; i < entries_.size(); ++i)
        addCommonPositions(*entries_[i].rules, lineOf(entries_[i]), entries_[i].game, keys_[i].phases, common, groups);
    writeGroups(groups, IndexPart::Positions, segment);

    DigestBlockWriter digests(segment);
    for (const Entry& entry : entries_) {
        if (entry.rules->hasShapes())
            digests.add(entry.game, *entry.rules, lineOf(entry));
    }
    digests.flush();
    return segment;
}

} // namespace kifolio::db
