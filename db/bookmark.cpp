#include "db/bookmark.h"

#include "core/formats/game_writer.h"
#include "db/game_blob.h"
#include "db/snapshot.h"

#include <xxhash.h>

namespace kifolio::db {
namespace {

std::uint64_t hashOfBytes(std::string_view bytes)
{
    return XXH3_64bits(bytes.data(), bytes.size());
}

} // namespace

Fingerprint fingerprintOf(PackedGame game)
{
    // The text, because writing a game and reading it back keeps that, though not every detail of its packed form.
    game.info.textBefore.clear();
    game.info.textAfter.clear();
    setFileInfo(game.info, {});
    const Result<std::string> text = gameText(game, formatOf(game.info));
    return {hashOfBytes(game.steps), hashOfBytes(text ? *text : blobOf(game))};
}

std::vector<GameId> gamesWithLine(Snapshot& snapshot, const Fingerprint& fingerprint, const Job& job)
{
    std::vector<GameId> games;
    snapshot.rows.forEachLine(snapshot.catalog->games().ids(), [&](GameId id, const Rules*, Line line) {
        stopIfAsked(job);
        if (hashOfBytes(line.steps) == fingerprint.line)
            games.push_back(id);
    });
    return games;
}

std::optional<GameId> findAgain(const Library& library, Snapshot& snapshot, const Bookmark& bookmark, const Job& job)
{
    const auto isIt = [&](GameId id) {
        bool isSame = false;
        stopIfAsked(job);
        snapshot.rows.forEachGame({&id, 1}, [&](FoundGame found, const GameNames&) {
            isSame = fingerprintOf(std::move(found.game)) == bookmark.fingerprint;
        });
        return isSame;
    };
    if (snapshot.catalog->games().contains(bookmark.id) && isIt(bookmark.id))
        return bookmark.id;
    if (bookmark.store == library.file())
        return std::nullopt;
    std::vector<GameId> alike = gamesWithLine(snapshot, bookmark.fingerprint, job);
    std::ranges::stable_sort(alike, {},
                             [&](GameId id) { return std::abs(std::int64_t{numberOf(id)} - numberOf(bookmark.id)); });
    const auto found = std::ranges::find_if(alike, isIt);
    return found == alike.end() ? std::nullopt : std::optional(*found);
}

Result<std::optional<GameId>> findAgain(const Library& library, const Bookmark& bookmark, const Job& job)
{
    return readFrom(library, [&](Snapshot& snapshot) { return findAgain(library, snapshot, bookmark, job); });
}

} // namespace kifolio::db
