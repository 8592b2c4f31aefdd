#include "core/openings/variant_book.h"

#include "core/book/variant_keys.h"
#include "core/variants/registry.h"

#include <algorithm>
#include <unordered_set>

namespace kifolio::openings {
namespace {

/// Calls visit(place) once for each position, and goes on with the moves that it returns.
template <typename Visit>
Result<> visitFromStart(const Rules& rules, const Job& job, Visit visit)
{
    std::vector<PlacePtr> pending{startOf(rules)};
    std::unordered_set<Key> seen{pending.front()->key()};
    while (!pending.empty()) {
        if (job.isStopped())
            return cancelled();
        const PlacePtr place = std::move(pending.back());
        pending.pop_back();
        const Result<std::vector<Move>> moves = visit(*place);
        if (!moves)
            return passOn(moves);
        for (const Move& move : *moves) {
            if (PlacePtr next = place->after(move); seen.insert(next->key()).second)
                pending.push_back(std::move(next));
        }
    }
    return {};
}

/// In a book of one side's moves, the other side's moves that have an answer.
template <typename Has>
std::vector<Move> answeredMoves(const Place& place, Has has)
{
    std::vector<Move> moves = place.position()->legalMoves();
    std::erase_if(moves, [&](const Move& move) { return !has(*place.after(move)); });
    return moves;
}

bool isInFile(const book::PolyglotBook& file, const Place& place)
{
    return !file.entries(book::variantKey(*place.position())).empty();
}

} // namespace

const Rules* variantOfBook(const book::PolyglotBook& file)
{
    const auto isChess = [&](const Place& place) { return !file.entries(place.key()).empty(); };
    const auto isVariant = [&](const Place& place) { return isInFile(file, place); };
    const PlacePtr chess = startOf(defaultRules());
    if (isChess(*chess) || !answeredMoves(*chess, isChess).empty())
        return nullptr;
    for (const std::string_view name : book::keyedVariants()) {
        const Rules* rules = findRules(name);
        if (const PlacePtr start = startOf(*rules); isVariant(*start) || !answeredMoves(*start, isVariant).empty())
            return rules;
    }
    return nullptr;
}

Result<BookFile> readVariantBook(const book::PolyglotBook& file, const Rules& rules, const Job& job)
{
    Book made(rules);
    std::size_t taken = 0;
    const auto read = [&](const Place& place) {
        const auto position = place.position();
        const std::vector<book::Entry> records = file.entries(book::variantKey(*position));
        if (records.empty())
            return answeredMoves(place, [&](const Place& next) { return isInFile(file, next); });
        Entries entries;
        std::vector<Move> moves;
        for (const Move& move : position->legalMoves()) {
            const auto record =
                std::ranges::find_first_of(records, book::variantCodes(*position, move), {}, &book::Entry::move);
            if (record == records.end())
                continue;
            entries.push_back({*place.codeOf(move), record->weight, record->learn});
            moves.push_back(move);
        }
        taken += entries.size();
        if (!entries.empty())
            made.set(place.key(), std::move(entries));
        return moves;
    };
    return visitFromStart(rules, job, read).map([&] { return BookFile{std::move(made), taken >= file.size()}; });
}

Result<std::string> variantBookBytes(const Book& book, const Job& job)
{
    std::map<Key, Entries> positions;
    const auto write = [&](const Place& place) -> Result<std::vector<Move>> {
        if (!book.has(place.key()))
            return answeredMoves(place, [&](const Place& next) { return book.has(next.key()); });
        const auto position = place.position();
        Entries entries;
        std::vector<Move> moves;
        for (const BookMove& known : book.moves(place)) {
            if (!known.move)
                continue;
            const std::vector<std::uint16_t> codes = book::variantCodes(*position, *known.move);
            if (codes.empty())
                return failure("a Polyglot book has no code for {}; save it as .pgn", position->moveText(*known.move));
            entries.push_back({MoveCode{codes.front()}, known.entry.weight, known.entry.learn});
            moves.push_back(*known.move);
        }
        positions.try_emplace(book::variantKey(*position), std::move(entries));
        return moves;
    };
    return visitFromStart(book.rules(), job, write).map([&] {
        std::string bytes;
        for (const auto& [key, entries] : positions)
            appendPolyglot(bytes, key, entries);
        return bytes;
    });
}

} // namespace kifolio::openings
