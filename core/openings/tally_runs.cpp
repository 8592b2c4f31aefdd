#include "core/openings/tally_runs.h"

#include "core/base/ordered_work.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace kifolio::openings {
namespace {

void addTo(Tally& sum, const Tally& part)
{
    sum.visits += part.visits;
    sum.halfPoints += part.halfPoints;
    sum.mass += part.mass;
}

/// The part of a run that has not been merged yet.
struct RunCursor {
    std::uint64_t unread = 0;
    std::uint64_t end = 0;
    std::vector<Tally> buffer;
    std::size_t next = 0;

    /// Leaves the buffer empty at the run's end.
    Result<> refill(const ScratchFile& file, std::size_t count)
    {
        buffer.resize(std::min<std::uint64_t>(count, end - unread));
        next = 0;
        const std::uint64_t first = std::exchange(unread, unread + buffer.size());
        return file.read(first * sizeof(Tally), std::as_writable_bytes(std::span(buffer)));
    }
};

constexpr int sliceBits = 16;

} // namespace

std::vector<Tally> sortedRun(std::span<const Tally> tallies, int sharedBits)
{
    const auto sliceOf = [&](const Tally& tally) { return tally.key << sharedBits >> (64 - sliceBits); };
    // Keys are evenly spread, so dealing by their top bits leaves only a few to compare with each other.
    std::vector<std::uint32_t> starts((1 << sliceBits) + 1);
    for (const Tally& tally : tallies)
        ++starts[sliceOf(tally) + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<Tally> run(tallies.size());
    for (const Tally& tally : tallies)
        run[starts[sliceOf(tally)]++] = tally;
    const auto isBefore = [](const Tally& one, const Tally& other) {
        return one.key != other.key ? one.key < other.key : one.code < other.code;
    };
    std::uint32_t first = 0;
    for (const std::uint32_t end : starts) {
        if (end - first > 1)
            std::sort(run.begin() + first, run.begin() + end, isBefore);
        first = end;
    }
    std::size_t kept = 0;
    for (const Tally& tally : run) {
        if (kept > 0 && run[kept - 1].key == tally.key && run[kept - 1].code == tally.code)
            addTo(run[kept - 1], tally);
        else
            run[kept++] = tally;
    }
    run.resize(kept);
    return run;
}

Result<> TallyRuns::add(std::span<const Tally> run)
{
    if (!file_) {
        auto made = ScratchFile::create();
        if (!made)
            return passOn(made);
        file_ = std::move(*made);
    }
    return file_->append(std::as_bytes(run)).map([&] { ends_.push_back(file_->size() / sizeof(Tally)); });
}

Result<> TallyRuns::merge(const Job& job, const std::function<void(std::span<const Tally>)>& visit) const
{
    constexpr std::size_t talliesInMemory = std::size_t{1} << 19;
    const std::size_t bufferSize = std::max<std::size_t>(32, talliesInMemory / std::max<std::size_t>(1, ends_.size()));
    std::vector<RunCursor> cursors(ends_.size());
    for (std::size_t run = 0; run < ends_.size(); ++run)
        cursors[run] = {run == 0 ? 0 : ends_[run - 1], ends_[run]};

    // Each round takes a narrow range of keys from all runs, which is quicker than a heap of the runs' next tallies.
    const std::uint64_t total = ends_.empty() ? 0 : ends_.back();
    const std::uint64_t rounds = std::bit_ceil(total / 65536 + 1);
    OrderedWork<std::vector<Tally>> adding([&](const std::vector<Tally>& sums) {
        for (auto first = sums.begin(), end = first; first != sums.end(); first = end) {
            end = std::find_if(first, sums.end(), [&](const Tally& tally) { return tally.key != first->key; });
            visit({first, end});
        }
    });
    for (std::uint64_t round = 0; round < rounds; ++round) {
        if (job.isStopped())
            return cancelled();
        job.report(0, round, rounds);
        const int usedBits = std::countr_zero(rounds);
        const Key last = std::rotr(round, usedBits) | UINT64_MAX >> usedBits;
        std::vector<Tally> range;
        range.reserve(total / rounds + total / rounds / 8);
        for (RunCursor& cursor : cursors) {
            for (;; ++cursor.next) {
                if (cursor.next == cursor.buffer.size()) {
                    if (Result<> read = cursor.refill(*file_, bufferSize); !read)
                        return read;
                }
                if (cursor.buffer.empty() || cursor.buffer[cursor.next].key > last)
                    break;
                range.push_back(cursor.buffer[cursor.next]);
            }
        }
        adding.add([tallies = std::move(range), usedBits] { return sortedRun(tallies, usedBits); });
    }
    adding.finish();
    return {};
}

} // namespace kifolio::openings
