#pragma once

#include "db/game_set.h"
#include "db/lazy_chunk.h"

#include <map>
#include <memory>
#include <thread>

namespace kifolio::db {

struct StoreState;

/// The name under which a player is listed, by each of the other spellings.
using Aliases = std::map<std::string, std::string, std::less<>>;

/// A store's headers as they were at one commit, in memory. Immutable, so any thread may read it.
class Catalog {
public:
    /// Shares what has not changed with `previous`, which may be null. A very large one goes on unpacking afterwards.
    Catalog(Connection& connection, const StoreState& state, bool withUnpublished, const Catalog* previous);

    [[nodiscard]] bool isCurrent(const StoreState& state, bool withUnpublished) const;

    [[nodiscard]] const HeaderSummary& summary() const { return summary_; }
    [[nodiscard]] const GameSet& games() const { return games_; }
    [[nodiscard]] std::size_t gameCount() const { return gameCount_; }
    /// The id must be one of games().
    [[nodiscard]] const GameFacts& facts(GameId id) const { return chunkOf(id).facts[placeOf(id)]; }
    [[nodiscard]] const GameNames& namesOf(GameId id) const { return chunkOf(id).names[placeOf(id)]; }

    /// As with facts(), those of the next games follow in memory, up to a multiple of 64 at least.
    [[nodiscard]] const TallyFacts& tallyFacts(GameId id, Side mover) const
    {
        return chunkOf(id).tallyFacts[(mover == Side::White ? 0 : HeaderChunk::capacity) + placeOf(id)];
    }
    [[nodiscard]] const NameTable& names() const { return *names_; }
    [[nodiscard]] const Aliases& aliases() const { return aliases_; }
    /// The name under which this player is listed.
    [[nodiscard]] std::string_view playerName(NameId id) const;

    /// The ranges that have a position index, in order. Only an import under way has games past the last.
    [[nodiscard]] std::span<const GameRange> segments() const { return segments_; }
    [[nodiscard]] GameRange unindexed() const { return {segments_.empty() ? 0 : segments_.back().end, end_}; }

private:
    void loadChunks(Connection& connection, const Catalog* previous);
    void loadNames(Connection& connection, const Catalog* previous);
    [[nodiscard]] const HeaderChunk& chunkOf(GameId id) const
    {
        return chunks_[numberOf(id) / HeaderChunk::capacity]->unpacked();
    }
    static std::size_t placeOf(GameId id) { return numberOf(id) % HeaderChunk::capacity; }

    std::int64_t revision_;
    std::int64_t sweeps_;
    std::uint32_t end_;
    std::vector<std::shared_ptr<const LazyChunk>> chunks_;
    HeaderSummary summary_;
    GameSet games_;
    std::size_t gameCount_ = 0;
    std::shared_ptr<const NameTable> names_;
    Aliases aliases_;
    std::vector<GameRange> segments_;
    std::jthread unpacking_;
};

[[nodiscard]] std::vector<GameRange> readSegments(Connection& connection, std::uint32_t end);

} // namespace kifolio::db
