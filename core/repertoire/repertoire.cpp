#include "core/repertoire/repertoire.h"

#include "core/openings/book_file.h"

#include <algorithm>

namespace kifolio::repertoire {

Result<Repertoire> Repertoire::open(const Rules& rules, Side side, std::span<const std::filesystem::path> files,
                                    const Job& job)
{
    std::vector<openings::Book> books;
    for (const std::filesystem::path& file : files) {
        auto read = openings::openBook(file, job);
        if (!read)
            return passOn(read);
        books.push_back(std::move(read->book));
    }
    return Repertoire(rules, side, books);
}

Repertoire::Repertoire(const Rules& rules, Side side, const std::vector<openings::Book>& books)
    : rules_(&rules), side_(side)
{
    for (const openings::Book& book : books) {
        if (openings::covers(book.rules(), &rules))
            books_.emplace_back(book, openings::soleSide(book));
    }
}

std::vector<Branch> Repertoire::branches(const Place& place) const
{
    const bool isOwnTurn = place.turn() == side_;
    std::vector<Branch> all;
    double sum = 0;
    for (const auto& [book, sole] : books_) {
        for (Branch& branch : openings::branchesOf(book, place, isOwnTurn ? std::nullopt : sole)) {
            if (isOwnTurn && branch.share == 0)
                continue;
            sum += branch.share;
            if (const auto known = std::ranges::find(all, branch.move, &Branch::move); known != all.end())
                known->share += branch.share;
            else
                all.push_back(std::move(branch));
        }
    }
    for (Branch& branch : all)
        branch.share /= sum > 0 ? sum : 1;
    std::ranges::stable_sort(all, std::greater{}, &Branch::share);
    return all;
}

bool Repertoire::holds(const Place& place, const Move& move) const
{
    const auto code = place.codeOf(move);
    const bool isOwnTurn = place.turn() == side_;
    return code && std::ranges::any_of(books_, [&](const auto& held) {
               const openings::Book& book = held.first;
               const auto isIt = [&](const openings::BookEntry& entry) {
                   return entry.code == code && (!isOwnTurn || entry.weight > 0);
               };
               return std::ranges::any_of(book.entries(place.key()), isIt) ||
                      (!isOwnTurn && book.has(place.after(move)->key()));
           });
}

Result<std::vector<Game>> readTrees(const std::filesystem::path& file, const Job& job)
{
    std::vector<Game> games;
    const auto keep = [&](Game game) -> Result<> {
        games.push_back(std::move(game));
        return {};
    };
    const auto treeOfBook = [&](const openings::BookFile& read) { return openings::treeOf(read.book, job); };
    const Result<> read = openings::isTreePath(file)
                              ? openings::forEachGameIn(file, job, keep)
                              : openings::openBook(file, job).and_then(treeOfBook).and_then(keep);
    return read.map([&] { return std::move(games); });
}

} // namespace kifolio::repertoire
