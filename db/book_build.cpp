#include "db/book_build.h"

#include "core/query/parser.h"
#include "core/slice/file_search.h"
#include "db/search.h"
#include "db/snapshot.h"

namespace kifolio::db {
namespace {

using openings::BookBuilder;
using openings::BookGame;

/// The job for a stretch of another's progress.
Job stretchOf(const Job& job, double from, double to)
{
    return {job.stop, [=](Progress progress) {
                if (job.onProgress)
                    job.onProgress({progress.games, from + (to - from) * progress.fraction});
            }};
}

BookGame bookGameOf(PackedGame game, const GameFacts& facts, bool withNotes)
{
    return {game.info.rules, std::move(game.info.start), std::move(game.steps), withNotes ? std::move(game.notes) : "",
            facts};
}

Result<> countStoredGames(BookBuilder& builder, const Library& library, const Query& query,
                          const openings::Recipe& recipe, const Job& job)
{
    const auto found = search(library, query, nullptr, {job.stop});
    if (!found)
        return passOn(found);
    GameSet plain = found->games;
    // SGF marks a bad move by a property, which does not make a game an annotated one.
    const GameSet annotated = plain.where([&](GameId id) {
        return recipe.options.countsVariations &&
               (found->catalog->facts(id).isAnnotated || !openings::usesPolyglot(*recipe.rules));
    });
    plain.remove(annotated);
    const auto addAnnotated = [&](Snapshot& snapshot) {
        snapshot.rows.forEachGame(annotated.ids(), [&](FoundGame row, const GameNames&) {
            stopIfAsked(job);
            builder.add(bookGameOf(std::move(row.game), found->catalog->facts(GameId{row.number}), true));
        });
    };
    return forEachBookGame(library, plain.ids(), job, [&](GameId, BookGame game) { builder.add(std::move(game)); })
        .and_then([&] { return readFrom(library, addAnnotated); });
}

Result<> countStreamedGames(BookBuilder& builder, FileSearch search, const std::filesystem::path& source,
                            bool withNotes, const Job& job)
{
    auto files = gameFilesIn(source);
    if (!files)
        return passOn(files);
    search.scan.files = std::move(*files);
    const auto add = [&](std::vector<FoundGame> games) -> Result<> {
        for (FoundGame& found : games) {
            const GameFacts facts = factsOf(found.game);
            builder.add(bookGameOf(std::move(found.game), facts, withNotes));
        }
        return {};
    };
    return findInFiles(search, {}, std::nullopt, add, job);
}

} // namespace

Result<> forEachBookGame(const Library& library, std::span<const GameId> games, const Job& job,
                         const std::function<void(GameId, BookGame)>& visit)
{
    return readFrom(library, [&](Snapshot& snapshot) {
        std::uint64_t done = 0;
        snapshot.rows.forEachLine(games, [&](GameId id, const Rules* rules, Line line) {
            stopIfAsked(job);
            if (++done % 1024 == 0)
                job.report(done, done, games.size());
            if (snapshot.catalog->games().contains(id))
                visit(id, {rules, std::string(line.start), std::string(line.steps), {}, snapshot.catalog->facts(id)});
        });
    });
}

Result<openings::BuiltBook> buildBook(const openings::Recipe& recipe, const OpenStores& stores, const Job& job,
                                      const std::function<void(const std::string&)>& onWarning)
{
    constexpr double countingShare = 0.7;
    const double stretch = countingShare / static_cast<double>(std::max<std::size_t>(1, recipe.sources.size()));
    const bool withNotes = recipe.options.countsVariations;
    BookBuilder builder(*recipe.rules, recipe.options);
    double done = 0;
    for (const openings::GameSource& source : recipe.sources) {
        const Job part = stretchOf(job, done, done + stretch);
        done += stretch;
        const auto query = parseQuery(source.query);
        if (!query)
            return tl::unexpected(Error{describe(query.error(), source.query)});
        const auto count = [&](const std::shared_ptr<Library>& library) {
            return countStoredGames(builder, *library, *query, recipe, part);
        };
        const Result<> counted =
            stores.contains(source.path) ? count(stores.at(source.path))
            : isLibraryPath(source.path)
                ? Library::open(source.path).and_then(count)
                : countStreamedGames(builder, {{{}, {source.reading}, onWarning}, *query, onWarning}, source.path,
                                     withNotes, part);
        if (!counted)
            return passOn(counted);
    }
    auto built = builder.finish(stretchOf(job, countingShare, 1));
    if (!built)
        return built;
    for (const openings::BookEdit& edit : recipe.edits) {
        auto book = openings::edited(std::move(built->book), edit, {job.stop});
        if (!book)
            return passOn(book);
        built->book = std::move(*book);
    }
    return built;
}

} // namespace kifolio::db
