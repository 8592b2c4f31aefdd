#pragma once

#include "core/base/bytes.h"
#include "db/game_set.h"

#include <span>

// The stored form of some of a segment's games: the distances between them, or a bit for each game where that is
// quicker to read. docs/library-format.md gives the bytes.

namespace kifolio::db {

/// The games ascend, and are counted from the segment's first.
void appendGameList(std::string& out, GameRange segment, std::span<const std::uint16_t> games);

/// A view of a stored list, which is decoded only when its games are asked for.
class GameList {
public:
    /// Takes the list off the reader.
    GameList(ByteReader& reader, GameRange segment);

    [[nodiscard]] std::uint32_t size() const { return size_; }
    /// Adds those of its games that are in `within`.
    void addTo(GameSet& found, const GameSet& within) const;
    /// Appends them instead, in ascending order.
    void appendTo(std::vector<GameId>& found, const GameSet& within) const;

    /// Calls visit(the first of 64 games, a bit for each that is in the list and in `within`), in ascending order.
    /// Only for a list that isDense().
    template <typename Visit>
    void forEachWord(const GameSet& within, Visit visit) const
    {
        const std::size_t first = segment_.first / 64;
        for (std::size_t i = 0; i < bytes_.size() / 8; ++i)
            visit(static_cast<GameId>(64 * (first + i)), wordAt(i) & within.word(first + i));
    }

    [[nodiscard]] bool isDense() const { return isDense_; }

private:
    [[nodiscard]] std::uint64_t wordAt(std::size_t index) const
    {
        std::uint64_t word = 0;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < 8; ++i)
            word |= std::uint64_t{static_cast<std::uint8_t>(*(bytes_.data() + 8 * index + i))} << (8 * i);
        return word;
    }

    GameRange segment_;
    std::uint32_t size_;
    bool isDense_;
    std::string_view bytes_;
};

} // namespace kifolio::db
