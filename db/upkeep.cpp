#include "db/upkeep.h"

#include "db/duplicate_scan.h"
#include "db/inheritance.h"
#include "db/writer.h"

#include <set>

namespace kifolio::db {
namespace {

bool wouldLoseNotes(Snapshot& snapshot, GameId copy, GameId keeper)
{
    if (const GameFacts& facts = snapshot.catalog->facts(copy); !facts.isAnnotated && !facts.isDamaged)
        return false;
    std::vector<std::pair<std::string, std::string>> notes;
    snapshot.rows.forEachGame(std::array{copy, keeper}, [&](const FoundGame& found, const GameNames&) {
        notes.emplace_back(found.game.notes, found.game.info.verbatim);
    });
    return notes.size() != 2 || notes[0] != notes[1];
}

} // namespace

Result<> deleteGames(const Library& library, const GameSet& games, const Job& job)
{
    return guarded(library.file(), [&] {
        Writer writer(library);
        RowWriter rows(writer.connection());
        handOnFileInfo(writer.connection(), rows, games);
        writer.state().names = rows.nameCount();
        writer.removeGames(games, job);
        writer.connection().runScript("PRAGMA incremental_vacuum");
        writer.commit();
    });
}

Result<std::vector<GameId>> withoutCopies(const Library& library, std::vector<GameId> games, const Job& job)
{
    return readFrom(library, [&](Snapshot& snapshot) {
        std::erase_if(games, [&](GameId id) { return !snapshot.catalog->games().contains(id); });
        GameSet copies;
        for (const DuplicatePair pair : scanForDuplicates(snapshot, games, job))
            copies.insert(GameId{pair.copy});
        std::erase_if(games, [&](GameId id) { return copies.contains(id); });
        return std::move(games);
    });
}

Result<DuplicateReview> reviewDuplicates(const Library& library, const Job& job)
{
    return readFrom(library, [&](Snapshot& snapshot) {
        DuplicateReview review{snapshot.catalog};
        for (const DuplicatePair pair : scanForDuplicates(snapshot, job)) {
            const GameId copy{pair.copy};
            const GameId keeper{pair.keeper};
            review.duplicates.push_back({copy, keeper, wouldLoseNotes(snapshot, copy, keeper)});
        }
        return review;
    });
}

Result<> saveAliases(const Library& library, const Aliases& aliases)
{
    return guarded(library.file(), [&] {
        Writer writer(library);
        writer.connection().run("DELETE FROM aliases");
        for (const auto& [spelling, player] : aliases)
            writer.connection().run("INSERT INTO aliases VALUES (?, ?)", spelling, player);
        writer.commit();
    });
}

void joinSpellings(Aliases& aliases, std::span<const std::string> spellings, const std::string& player)
{
    std::set<std::string> joined(spellings.begin(), spellings.end());
    joined.insert(player);
    for (const auto& [spelling, listedAs] : aliases) {
        if (spelling == player || std::ranges::count(spellings, spelling) > 0)
            joined.insert(listedAs);
    }
    for (auto& [spelling, listedAs] : aliases)
        listedAs = joined.contains(listedAs) ? player : listedAs;
    for (const std::string& spelling : joined)
        aliases[spelling] = player;
    aliases.erase(player);
}

} // namespace kifolio::db
