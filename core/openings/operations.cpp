#include "core/openings/operations.h"

#include "core/openings/walk.h"

#include <algorithm>

namespace kifolio::openings {
namespace {

/// Calls visit(key, the first's entries, the second's) for each position of either book.
template <typename Visit>
Result<> forEachPair(const Book& first, const Book& second, const Job& job, Visit visit)
{
    if (!covers(first.rules(), &second.rules()))
        return failure("the books are of different games or boards");
    const Entries none;
    Book::Reader one(first);
    Book::Reader other(second);
    while (!one.atEnd() || !other.atEnd()) {
        if (job.isStopped())
            return cancelled();
        const bool isInFirst = !one.atEnd() && (other.atEnd() || one.key() <= other.key());
        const bool isInSecond = !other.atEnd() && (one.atEnd() || other.key() <= one.key());
        visit(isInFirst ? one.key() : other.key(), isInFirst ? one.entries() : none,
              isInSecond ? other.entries() : none);
        if (isInFirst)
            one.advance();
        if (isInSecond)
            other.advance();
    }
    return {};
}

std::optional<Weight> weightIn(const Entries& entries, MoveCode code)
{
    const auto found = std::ranges::find(entries, code, &BookEntry::code);
    return found == entries.end() ? std::nullopt : std::optional(found->weight);
}

Entries summed(const Entries& first, const Entries& second)
{
    Entries all = first;
    for (const BookEntry& entry : second) {
        if (const auto known = std::ranges::find(all, entry.code, &BookEntry::code); known == all.end())
            all.push_back(entry);
        else if (known->learn == 0)
            known->learn = entry.learn;
    }
    const auto sumOf = [&](const BookEntry& entry) {
        return weightIn(first, entry.code).value_or(0) + weightIn(second, entry.code).value_or(0);
    };
    const int greatest = std::max<int>(mostWeight, sumOf(std::ranges::max(all, {}, sumOf)));
    for (BookEntry& entry : all)
        entry.weight = scaledWeight(sumOf(entry), greatest, mostWeight);
    std::ranges::stable_sort(all, std::greater{}, &BookEntry::weight);
    return all;
}

} // namespace

Result<Book> merged(const Book& first, const Book& second, MergeRule rule, const Job& job)
{
    BookWriter writer(first.rules());
    const auto add = [&](Key key, const Entries& one, const Entries& other) {
        if (one.empty() || other.empty() || rule == MergeRule::PreferFirst || isRemark(first, key))
            writer.add(key, one.empty() ? other : one);
        else
            writer.add(key, summed(one, other));
    };
    return forEachPair(first, second, job, add).and_then([&] { return writer.finish(); });
}

Result<Book> pruned(const Book& book, const PruneOptions& options, const Job& job)
{
    std::vector<std::pair<Key, BookEntry>> kept;
    const auto keep = [&](const Walk::Visit& visit) {
        // Where every move weighs 0 they only show the way to the other side's answers, and have no shares.
        const bool isWeighed = !visit.branches.empty() && visit.branches.front().share > 0;
        std::erase_if(visit.branches, [&](const Branch& branch) {
            return (options.plies && visit.ply >= *options.plies) ||
                   (isWeighed && branch.entry &&
                    (branch.entry->weight < options.leastWeight || 100 * branch.share < options.leastShare));
        });
        for (const Branch& branch : visit.branches) {
            if (branch.entry)
                kept.emplace_back(visit.place.key(), *branch.entry);
        }
    };
    if (const Result<> walked = Walk(book).run(startOf(book.rules()), job, keep); !walked)
        return passOn(walked);
    std::ranges::stable_sort(kept, {}, &std::pair<Key, BookEntry>::first);
    BookWriter writer(book.rules());
    if (isRemark(book, 0))
        writer.add(0, book.entries(0));
    for (const auto& [key, entry] : kept)
        writer.add(key, {&entry, 1});
    return writer.finish();
}

Result<std::uint64_t> positionsBehind(const Book& book, const PlacePtr& place, MoveCode code, const Job& job)
{
    const auto move = place->moveOf(code);
    if (!move)
        return 0;
    const auto avoid = [&](const Walk::Visit& visit) {
        if (visit.place.key() == place->key())
            std::erase_if(visit.branches,
                          [&](const Branch& branch) { return branch.entry && branch.entry->code == code; });
    };
    std::uint64_t count = 0;
    const auto countOne = [&](const Walk::Visit& visit) { count += book.has(visit.place.key()) ? 1 : 0; };
    Walk walk(book);
    return walk.run(startOf(book.rules()), job, avoid)
        .and_then([&] { return walk.run(place, job, avoid); })
        .and_then([&] { return walk.run(place->after(*move), job, countOne); })
        .map([&] { return count; });
}

Result<Comparison> compared(const Book& first, const Book& second, std::size_t mostListed, const Job& job)
{
    Comparison found;
    const auto count = [&](Key key, const Entries& one, const Entries& other) {
        if (isRemark(first, key))
            return;
        for (const BookEntry& entry : one) {
            const auto weight = weightIn(other, entry.code);
            ++(!weight ? found.onlyFirst : weight == entry.weight ? found.same : found.reweighted);
        }
        found.onlySecond +=
            std::ranges::count_if(other, [&](const BookEntry& entry) { return !weightIn(one, entry.code); });
    };
    const auto both = forEachPair(first, second, job, count).and_then([&] {
        return merged(first, second, MergeRule::AddWeights, job);
    });
    if (!both)
        return passOn(both);
    Walk walk(*both);
    const auto list = [&](const Walk::Visit& visit) {
        const Entries one = first.entries(visit.place.key());
        const Entries other = second.entries(visit.place.key());
        std::erase_if(visit.branches, [&](const Branch& branch) {
            if (!branch.entry || found.differences.size() >= mostListed)
                return found.differences.size() >= mostListed;
            const auto inFirst = weightIn(one, branch.entry->code);
            const auto inSecond = weightIn(other, branch.entry->code);
            if (inFirst != inSecond)
                found.differences.push_back({walk.wayTo(visit.stop).then(branch.move), inFirst, inSecond});
            return !(inFirst && inSecond) && !(inFirst ? second : first).has(branch.next->key());
        });
    };
    return walk.run(startOf(first.rules()), job, list).map([&] { return std::move(found); });
}

} // namespace kifolio::openings
