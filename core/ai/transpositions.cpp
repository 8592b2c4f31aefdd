#include "core/ai/transpositions.h"

namespace kifolio::ai {
namespace {

constexpr auto relaxed = std::memory_order_relaxed;

struct PackedFinding {
    std::uint16_t move;
    std::int16_t value;
    std::int16_t estimate;
    std::uint8_t depth;
    std::uint8_t generationAndBound;
};

/// Moves a proven result this many plies nearer.
Value nearer(Value value, int plies)
{
    return !isDecisive(value) ? value : value > 0 ? value + plies : value - plies;
}

} // namespace

void Transpositions::clear()
{
    for (Bucket& bucket : buckets_) {
        for (Slot& slot : bucket.ways) {
            slot.check.store(0, relaxed);
            slot.data.store(0, relaxed);
        }
    }
    generation_ = 0;
}

std::optional<Finding> Transpositions::find(Key key, int ply) const
{
    for (const Slot& slot : buckets_[bucketOf(key)].ways) {
        const std::uint64_t data = slot.data.load(relaxed);
        if ((slot.check.load(relaxed) ^ data) != key)
            continue;
        const auto packed = std::bit_cast<PackedFinding>(data);
        const ChessMove move{static_cast<Cell>(packed.move & 63), static_cast<Cell>(packed.move >> 6 & 63),
                             static_cast<Kind>(packed.move >> 12)};
        return Finding{move, nearer(packed.value, -ply), packed.estimate, packed.depth,
                       static_cast<Bound>(packed.generationAndBound & 3)};
    }
    return std::nullopt;
}

void Transpositions::store(Key key, int ply, Finding finding)
{
    PackedFinding packed{
        static_cast<std::uint16_t>(finding.move.from | finding.move.to << 6 | finding.move.promotion << 12),
        static_cast<std::int16_t>(nearer(finding.value, ply)), static_cast<std::int16_t>(finding.estimate),
        static_cast<std::uint8_t>(finding.depth),
        static_cast<std::uint8_t>(generation_ << 2 | static_cast<unsigned>(finding.bound))};
    auto& ways = buckets_[bucketOf(key)].ways;
    Slot* target = ways.data();
    int leastWorth = infinite;
    for (Slot& slot : ways) {
        const std::uint64_t data = slot.data.load(relaxed);
        const auto old = std::bit_cast<PackedFinding>(data);
        const auto searchesAgo = static_cast<int>((generation_ - (old.generationAndBound >> 2)) % 64);
        if ((slot.check.load(relaxed) ^ data) == key) {
            if (searchesAgo == 0 && finding.bound != Bound::Exact && old.depth > finding.depth + 3)
                return;
            packed.move = finding.move.isNull() ? old.move : packed.move;
            target = &slot;
            break;
        }
        if (const int worth = old.depth - 6 * searchesAgo; worth < leastWorth) {
            leastWorth = worth;
            target = &slot;
        }
    }
    const auto data = std::bit_cast<std::uint64_t>(packed);
    target->check.store(key ^ data, relaxed);
    target->data.store(data, relaxed);
}

} // namespace kifolio::ai
