#pragma once

#include "core/query/parser.h"
#include "core/slice/file_search.h"
#include "db/export.h"
#include "db/listing.h"
#include "db/verify.h"
#include "tests/support/club_games.h"
#include "tests/support/scratch.h"

// Anything here that fails throws, which fails the test.
namespace kifolio::test {

inline void require(const Result<>& result)
{
    if (!result)
        throw std::runtime_error(result.error().message);
}

inline std::shared_ptr<db::Library> libraryOf(const std::filesystem::path& file, const db::ImportOptions& options = {})
{
    auto library = db::Library::openOrCreate(std::filesystem::path(file).replace_extension(".kifolio")).value();
    db::importFiles(*library, std::array{file}, options).value();
    return library;
}

inline GameSink collectInto(std::vector<FoundGame>& all)
{
    return [&all](std::vector<FoundGame> games) {
        std::ranges::move(games, std::back_inserter(all));
        return Result<>{};
    };
}

/// The games' numbers, counted from 1, such as "1 2 6".
inline QByteArray numbersOf(const std::vector<FoundGame>& games)
{
    QByteArrayList numbers;
    for (const FoundGame& found : games)
        numbers += QByteArray::number(found.number + 1);
    return numbers.join(' ');
}

inline std::vector<FoundGame> foundIn(const db::Library& library, std::string_view query = "", SortOrder order = {})
{
    std::vector<FoundGame> games;
    const db::Selection found = db::search(library, parseQuery(query).value()).value();
    require(db::readGames(library, db::sorted(found, order), collectInto(games)));
    return games;
}

inline std::vector<FoundGame> foundIn(const std::filesystem::path& file, std::string_view query = "",
                                      SortOrder order = {})
{
    std::vector<FoundGame> games;
    require(findInFiles({{{file}}, parseQuery(query).value()}, order, std::nullopt, collectInto(games)));
    return games;
}

inline bool isSound(const db::Library& library)
{
    return db::verify(library).value().problems.empty();
}

} // namespace kifolio::test
