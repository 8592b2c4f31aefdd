#pragma once

#include "core/ai/value.h"
#include "core/rules/keys.h"

#include <atomic>
#include <vector>

namespace kifolio::ai {

/// What a value says about the true one.
enum class Bound : std::uint8_t { Upper = 1, Lower, Exact };

/// What a search of one position found.
struct Finding {
    ChessMove move; ///< Null if none was best. After a clash of keys it may be another position's.
    Value value = 0;
    Value estimate = 0; ///< The evaluation without search.
    int depth = 0;
    Bound bound = Bound::Exact;

    /// Whether it answers a search with this window.
    [[nodiscard]] bool settles(Value alpha, Value beta) const
    {
        return bound == Bound::Exact || (bound == Bound::Lower ? value >= beta : value <= alpha);
    }
};

/// The transposition table. Threads find and store without locks; the rest is for the time between searches.
class Transpositions {
public:
    explicit Transpositions(std::size_t megabytes) : buckets_((megabytes << 20) / sizeof(Bucket)) {}

    void clear();
    /// Makes what is stored so far the first to be replaced.
    void age() { generation_ = (generation_ + 1) % 64; }

    void prefetch(Key key) const { __builtin_prefetch(&buckets_[bucketOf(key)]); }
    /// `ply` is the distance from the root, by which mates are counted.
    [[nodiscard]] std::optional<Finding> find(Key key, int ply) const;
    void store(Key key, int ply, Finding finding);

private:
    /// The key is kept as key ^ data, so that a slot that two threads wrote half each matches nothing.
    struct Slot {
        std::atomic<std::uint64_t> check;
        std::atomic<std::uint64_t> data;
    };
    struct alignas(64) Bucket {
        std::array<Slot, 4> ways;
    };

    [[nodiscard]] std::size_t bucketOf(Key key) const { return (key >> 32) * buckets_.size() >> 32; }

    std::vector<Bucket> buckets_;
    unsigned generation_ = 0;
};

} // namespace kifolio::ai
