#include "core/openings/edits.h"

#include "core/openings/book_file.h"

#include <algorithm>

namespace kifolio::openings {
namespace {

void setWeight(Book& book, Key key, MoveCode code, std::optional<Weight> weight)
{
    Entries entries = book.entries(key);
    const auto known = std::ranges::find(entries, code, &BookEntry::code);
    const BookEntry entry{code, weight.value_or(0), known == entries.end() ? 0 : known->learn};
    std::erase_if(entries, [&](const BookEntry& other) { return other.code == code; });
    if (weight)
        entries.push_back(entry);
    book.set(key, std::move(entries));
}

Result<Book> withMoveEdit(Book book, const MoveEdit& edit)
{
    const bool needsWay = !usesPolyglot(book.rules()) && edit.weight;
    PlacePtr place = placeAfter(book.rules(), {edit.way.start});
    if (needsWay && place->key() != startOf(book.rules())->key())
        return failure("this book can hold only what is played from the usual start");
    for (const Move& move : edit.way.moves) {
        const bool isLast = &move == &edit.way.moves.back();
        const auto code = place->codeOf(move);
        if (!code && (isLast || needsWay))
            return failure("a book cannot hold a null move or a move out of turn");
        const Entries entries = book.entries(place->key());
        if (isLast)
            setWeight(book, place->key(), *code, edit.weight);
        else if (needsWay && std::ranges::find(entries, *code, &BookEntry::code) == entries.end())
            setWeight(book, place->key(), *code, 0);
        place = place->after(move);
    }
    return book;
}

} // namespace

Result<Book> edited(Book book, const BookEdit& edit, const Job& job)
{
    if (const auto* move = std::get_if<MoveEdit>(&edit))
        return withMoveEdit(std::move(book), *move);
    if (const auto* merge = std::get_if<MergeEdit>(&edit)) {
        return openBook(merge->file, job).and_then([&](const BookFile& other) {
            return merged(book, other.book, merge->rule, job);
        });
    }
    return pruned(book, std::get<PruneOptions>(edit), job);
}

} // namespace kifolio::openings
