#pragma once

#include "db/segment_format.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <vector>

namespace kifolio::db {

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

/// Sorts postings by their `key`, a ShortKey. They are dealt by its top bits as they come, into bins that are small
/// enough to be sorted inside the processor's cache.
template <typename Posting>
class Postings {
public:
    explicit Postings(std::size_t expected)
    {
        for (std::vector<Posting>& bin : bins_)
            bin.reserve(expected / bins_.size());
    }

    /// The caller fills in the rest of the posting where it lies, which is quicker than copying one.
    Posting& add(ShortKey key)
    {
        Posting& posting = bins_[key >> 2 * digitBits].emplace_back();
        posting.key = key;
        // There are more bins than the processor follows by itself.
        __builtin_prefetch(reinterpret_cast<const char*>(&posting) + 128, 1);
        return posting;
    }

    /// Calls visit with each key's postings, in the order in which they were added. Leaves none, but keeps the storage.
    template <typename Visit>
    void drain(Visit visit)
    {
        std::vector<Posting> spare;
        for (std::vector<Posting>& bin : bins_) {
            sort(bin, spare);
            forEachRun(std::span(bin), &Posting::key, visit);
            bin.clear();
        }
    }

private:
    static constexpr int digitBits = 10;
    static constexpr ShortKey digits = 1U << digitBits;

    static void sort(std::vector<Posting>& bin, std::vector<Posting>& spare)
    {
        if (bin.size() < digits / 16) {
            std::ranges::stable_sort(bin, {}, &Posting::key);
            return;
        }
        std::array<std::uint32_t, digits> low{};
        std::array<std::uint32_t, digits> high{};
        for (const Posting& posting : bin) {
            ++low[posting.key % digits];
            ++high[posting.key / digits % digits];
        }
        std::exclusive_scan(low.begin(), low.end(), low.begin(), 0U);
        std::exclusive_scan(high.begin(), high.end(), high.begin(), 0U);
        spare.resize(std::max(spare.size(), bin.size()));
        for (const Posting& posting : bin)
            spare[low[posting.key % digits]++] = posting;
        for (const Posting& posting : std::span(spare).first(bin.size()))
            bin[high[posting.key / digits % digits]++] = posting;
    }

    std::array<std::vector<Posting>, 1U << (shortKeyBits - 2 * digitBits)> bins_;
};

} // namespace kifolio::db
