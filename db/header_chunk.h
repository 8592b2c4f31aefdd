#pragma once

#include "core/query/facts.h"
#include "db/name_table.h"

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

/// What lists and filters need of consecutive games. A scan of these is many times faster than one of SQL rows.
struct HeaderChunk {
    static constexpr std::uint32_t capacity = 4096;

    std::vector<GameNames> names = std::vector<GameNames>(capacity);
    std::vector<GameFacts> facts = std::vector<GameFacts>(capacity);
    std::vector<bool> isPresent = std::vector<bool>(capacity);
    bool operator==(const HeaderChunk&) const = default;

    void set(std::size_t place, const GameNames& gameNames, const GameFacts& gameFacts);
    void erase(std::size_t place);

    [[nodiscard]] std::string encode() const;
    [[nodiscard]] static HeaderChunk decode(std::string_view stored);
};

} // namespace kifolio::db
