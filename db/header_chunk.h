#pragma once

#include "core/query/facts.h"
#include "db/name_table.h"
#include "db/tally_facts.h"

#include <array>

namespace kifolio::db {

struct GameNames {
    NameId white{};
    NameId black{};
    NameId event{};
    NameId site{};
    NameId round{};
    NameId variant{};
    NameId result{}; ///< As the tag has it, such as "B+2.5".
    NameId title{};  ///< What to list a game without an event by.
    bool operator==(const GameNames&) const = default;
};

/// What some games' headers have between them.
struct HeaderSummary {
    std::size_t damagedGames = 0;
    bool hasRatings = false;
    bool hasRanks = false;
    bool hasKomi = false;
    bool hasEco = false;

    void add(const HeaderSummary& other);
};

/// What can be had of a stored chunk without unpacking it.
struct ChunkOutline {
    HeaderSummary summary;
    std::array<std::uint64_t, 64> present{}; ///< A bit for each place.

    /// It also checks the whole chunk, so that decoding it later cannot fail.
    [[nodiscard]] static ChunkOutline of(std::string_view stored);
};

/// What lists and filters need of consecutive games. A scan of these is many times faster than one of SQL rows.
struct HeaderChunk {
    static constexpr std::uint32_t capacity = 4096;

    std::vector<GameNames> names = std::vector<GameNames>(capacity);
    std::vector<GameFacts> facts = std::vector<GameFacts>(capacity);
    std::vector<bool> isPresent = std::vector<bool>(capacity);
    /// From `facts`: White's for every place, and then Black's.
    std::vector<TallyFacts> tallyFacts = std::vector<TallyFacts>(std::size_t{2} * capacity);
    bool operator==(const HeaderChunk&) const = default;

    void set(std::size_t place, const GameNames& gameNames, const GameFacts& gameFacts);
    void erase(std::size_t place);

    /// Of the places before this one.
    [[nodiscard]] ChunkOutline outline(std::size_t end = capacity) const;
    [[nodiscard]] std::string encode() const;
    [[nodiscard]] static HeaderChunk decode(std::string_view stored);
};

} // namespace kifolio::db
