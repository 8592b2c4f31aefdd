#pragma once

#include "core/rules/keys.h"
#include "db/game_set.h"

#include <string_view>

// A segment is the position index of a range of games: three sorted maps from 28-bit keys to lists of games, cut into
// blocks, and the digests of the games whose rules have shapes. It is a pure function of those games' lines.
// docs/library-format.md gives the bytes.
namespace kifolio::db {

constexpr std::uint32_t segmentCapacity = 65'536;

/// A structure in more games of a segment than this has its exact positions indexed; a rarer one is replayed.
constexpr std::uint32_t mostReplayedGames = 24;

/// A group of so many games says which position they reached next, so that one replay names its move in all segments.
constexpr std::uint32_t smallestNamedGroup = 8;

enum class IndexPart : std::uint8_t { Structures, Materials, Positions, Digests };

using ShortKey = std::uint32_t;
constexpr int shortKeyBits = 28;
constexpr int materialBitsInStructure = 6;

/// Keeps apart equal positions of different games, such as the start of chess and of its variants.
constexpr Key familySalt(std::string_view family)
{
    Key salt = 0;
    for (const char c : family)
        salt = scrambled(salt + static_cast<unsigned char>(c));
    return salt;
}

/// Pawns come first, so that one pawn structure with any material is a range of keys.
constexpr ShortKey structureKey(Key pawns, Key material)
{
    return static_cast<ShortKey>(pawns >> (64 - shortKeyBits + materialBitsInStructure) << materialBitsInStructure |
                                 material >> (64 - materialBitsInStructure));
}

constexpr ShortKey shortKey(Key key)
{
    return static_cast<ShortKey>(key >> (64 - shortKeyBits));
}

/// With the short key it makes 60 bits: a false hit is not expected in a billion games.
constexpr std::uint32_t checkBits(Key key)
{
    return static_cast<std::uint32_t>(key);
}

/// A block's row id. Looking for the first id at or past a key finds the block that would hold it.
constexpr std::int64_t blockId(std::uint32_t firstGame, IndexPart part, ShortKey lastKey)
{
    return std::int64_t{firstGame} << (shortKeyBits + 2) | static_cast<std::int64_t>(part) << shortKeyBits | lastKey;
}

} // namespace kifolio::db
