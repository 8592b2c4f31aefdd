#include "db/duplicate_scan.h"

namespace kifolio::db {

std::vector<DuplicatePair> scanForDuplicates(Snapshot& snapshot, const Job& job)
{
    return scanForDuplicates(snapshot, snapshot.catalog->games().ids(), job);
}

std::vector<DuplicatePair> scanForDuplicates(Snapshot& snapshot, std::span<const GameId> games, const Job& job)
{
    const Catalog& catalog = *snapshot.catalog;
    std::unordered_map<NameId, std::string> surnames;
    const auto surname = [&](NameId id) -> const std::string& {
        const auto [known, isNew] = surnames.try_emplace(id);
        if (isNew)
            known->second = surnameOf(catalog.playerName(id));
        return known->second;
    };

    // Copies have the same players, so pairings can be compared a share at a time, in bounded memory.
    constexpr std::size_t gamesAShare = 500'000;
    std::vector<std::vector<GameId>> shares(games.size() / gamesAShare + 1);
    for (const GameId id : games)
        shares[std::hash<std::string>{}(surname(catalog.namesOf(id).white)) % shares.size()].push_back(id);

    std::vector<DuplicatePair> pairs;
    std::size_t done = 0;
    for (const std::vector<GameId>& share : shares) {
        std::vector<DuplicateCandidate> candidates;
        candidates.reserve(share.size());
        snapshot.rows.forEachGame(share, [&](const FoundGame& found, const GameNames& names) {
            stopIfAsked(job);
            candidates.push_back(
                duplicateCandidate(found.number, found.game, surname(names.white), surname(names.black)));
            if (++done % HeaderChunk::capacity == 0)
                job.report(done, done, games.size());
        });
        std::ranges::copy(findDuplicates(std::move(candidates)), std::back_inserter(pairs));
    }
    std::ranges::sort(pairs, {}, &DuplicatePair::copy);
    return pairs;
}

} // namespace kifolio::db
