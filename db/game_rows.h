#pragma once

#include "core/slice/found_game.h"
#include "db/game_set.h"
#include "db/header_chunk.h"
#include "db/name_index.h"
#include "db/schema.h"

#include <map>

// Games to rows of the games table, and back.
namespace kifolio::db {

class RowWriter {
public:
    explicit RowWriter(Connection& connection);

    /// Inserts or replaces the game's row.
    GameNames write(GameId id, const PackedGame& game, const Location& location);

    /// For a game that differs from its row only in tags that have no column and that no index holds.
    void replaceOtherTags(GameId id, const PackedGame& game);

    /// Makes the games that are written with this origin have the same source as the row of `game`.
    void shareSource(GameId game, const std::shared_ptr<const Origin>& origin);

    /// How many rows the names and sources tables have now.
    [[nodiscard]] std::uint32_t nameCount() const { return nameCount_; }
    [[nodiscard]] std::uint32_t sourceCount() const { return sourceCount_; }

private:
    struct TagRow;
    TagRow tagRowOf(const GameInfo& info);
    NameId intern(std::string_view text);
    std::optional<std::uint32_t> sourceId(const std::shared_ptr<const Origin>& origin);

    Connection& connection_;
    Statement insert_;
    NameIndex names_;
    std::uint32_t nameCount_;
    std::uint32_t sourceCount_;
    bool hasOlderNames_ = false;
    std::map<std::shared_ptr<const Origin>, std::uint32_t> sources_;
};

/// Moves the games' places in their file, and those of their warnings.
void shiftRows(Connection& connection, GameRange games, std::int64_t bytes, std::int64_t lines);

/// Reads rows by id, quickest in ascending order. Games that are not there are passed over.
class RowReader {
public:
    RowReader(Connection& connection, const NameTable& names) : connection_(connection), names_(names) {}

    /// The line is valid during the call. The rules are null for a game that has none.
    void forEachLine(std::span<const GameId> games, const std::function<void(GameId, const Rules*, Line)>& visit);
    void forEachGame(std::span<const GameId> games, const std::function<void(FoundGame, const GameNames&)>& visit);

    /// The games whose rows are there.
    [[nodiscard]] std::vector<GameId> idsIn(GameRange range);

private:
    const Rules* rulesNamed(NameId id);
    std::shared_ptr<const Origin> origin(std::int64_t source);

    Connection& connection_;
    const NameTable& names_;
    std::map<NameId, const Rules*> rules_;
    std::map<std::int64_t, std::shared_ptr<const Origin>> origins_;
};

} // namespace kifolio::db
