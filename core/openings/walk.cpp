#include "core/openings/walk.h"

#include <algorithm>
#include <deque>

namespace kifolio::openings {

std::optional<Side> soleSide(const Book& book)
{
    const PlacePtr start = startOf(book.rules());
    if (!book.has(start->key()))
        return opponent(start->turn());
    const auto isAnswered = [&](const Branch& branch) { return book.has(branch.next->key()); };
    return std::ranges::any_of(branchesOf(book, *start, std::nullopt), isAnswered) ? std::nullopt
                                                                                   : std::optional(start->turn());
}

std::vector<Branch> branchesOf(const Book& book, const Place& place, std::optional<Side> sole)
{
    std::vector<Branch> branches;
    const auto isListed = [&](const PlacePtr& next) {
        return std::ranges::any_of(branches, [&](const Branch& branch) { return branch.next->key() == next->key(); });
    };
    for (BookMove& held : book.moves(place)) {
        if (held.move) {
            PlacePtr next = place.after(*held.move);
            branches.push_back({std::move(*held.move), std::move(next), held.entry, held.share});
        }
    }
    if (sole == opponent(place.turn())) {
        for (Move& move : place.position()->legalMoves()) {
            if (PlacePtr next = place.after(move); book.has(next->key()) && !isListed(next))
                branches.push_back({std::move(move), std::move(next)});
        }
    }
    return branches;
}

Result<> Walk::run(const PlacePtr& from, const Job& job, const std::function<void(const Visit&)>& visit)
{
    std::deque<std::pair<PlacePtr, std::uint32_t>> queue;
    auto stop = static_cast<std::uint32_t>(origins_.size());
    if (seen_.insert(from->key()).second) {
        queue.emplace_back(from, 0);
        origins_.emplace_back();
    }
    for (; !queue.empty(); ++stop) {
        if (job.isStopped())
            return cancelled();
        const auto [place, ply] = std::move(queue.front());
        queue.pop_front();
        std::vector<Branch> branches = branchesOf(book_, *place, sole_);
        visit({*place, Stop{stop}, ply, origins_[stop], branches});
        for (Branch& branch : branches) {
            const bool leadsOn = sole_ == opponent(branch.next->turn()) || book_.has(branch.next->key());
            if (leadsOn && seen_.insert(branch.next->key()).second) {
                origins_.emplace_back(std::pair(Stop{stop}, *place->codeOf(branch.move)));
                queue.emplace_back(std::move(branch.next), ply + 1);
            }
        }
    }
    return {};
}

Way Walk::wayTo(Stop stop) const
{
    std::vector<MoveCode> codes;
    while (const auto origin = origins_[static_cast<std::size_t>(stop)]) {
        codes.push_back(origin->second);
        stop = origin->first;
    }
    Way way;
    for (PlacePtr place = startOf(book_.rules()); !codes.empty(); codes.pop_back()) {
        const auto move = place->moveOf(codes.back());
        if (!move)
            break;
        way.moves.push_back(*move);
        place = place->after(*move);
    }
    return way;
}

} // namespace kifolio::openings
