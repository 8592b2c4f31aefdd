#pragma once

#include "core/base/ascii.h"
#include "core/formats/record.h"
#include "core/openings/book_tree.h"
#include "core/openings/builder.h"
#include "core/openings/way.h"
#include "core/variants/registry.h"

namespace kifolio::test {

/// Games of chess from lines such as "e4 e5 1-0". Tags may come first.
inline std::string pgnOf(std::initializer_list<std::string_view> lines)
{
    std::string text;
    for (const std::string_view line : lines)
        text += fmt::format("[Event \"Test\"]\n{}{}\n\n", line.starts_with('[') ? "" : "\n", line);
    return text;
}

inline openings::BookGame bookGameOf(Game game)
{
    const PackedGame packed = pack(std::move(game));
    return {packed.info.rules, packed.info.start, packed.steps, packed.notes, factsOf(packed)};
}

inline openings::Book builtFrom(std::string_view text, const openings::BuildOptions& options = {.leastGames = 1})
{
    const std::vector<Game> games = readGames(text);
    openings::BookBuilder builder(*games.at(0).info.rules, options);
    for (const Game& game : games)
        builder.add(bookGameOf(game));
    return builder.finish().value().book;
}

/// A game file's variations as a book.
inline openings::Book treeBook(std::string_view text)
{
    openings::TreeReader reader;
    for (const Game& game : readGames(text)) {
        if (const Result<> added = reader.add(game); !added)
            throw std::runtime_error(added.error().message);
    }
    return reader.book().value();
}

inline openings::Way wayOf(std::string_view moves, const Rules& rules = defaultRules(), std::string start = {})
{
    const auto position = std::move(rules.startPosition(start).value());
    openings::Way way{std::move(start)};
    for (const std::string_view text : words(moves)) {
        way.moves.push_back(position->parseMove(text).value());
        position->play(way.moves.back());
    }
    return way;
}

/// The book's answer to some moves, such as "e4:3 d4:1". An illegal entry ends in "!".
inline std::string probed(const openings::Book& book, std::string_view moves = {}, std::string start = {})
{
    const auto place = placeAfter(book.rules(), wayOf(moves, book.rules(), std::move(start)));
    std::string text;
    for (const auto& [entry, move, share] : book.moves(*place)) {
        text += fmt::format("{}{}:{}{}", text.empty() ? "" : " ",
                            move ? place->position()->moveLabel(*move) : place->rawText(entry.code), entry.weight,
                            move ? "" : "!");
    }
    return text;
}

inline std::map<Key, openings::Entries> contentOf(const openings::Book& book)
{
    std::map<Key, openings::Entries> content;
    for (openings::Book::Reader reader(book); !reader.atEnd(); reader.advance())
        content[reader.key()] = reader.entries();
    return content;
}

} // namespace kifolio::test
