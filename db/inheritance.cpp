#include "db/inheritance.h"

#include "core/formats/file_info.h"

namespace kifolio::db {
namespace {

std::optional<GameId> heirOf(Connection& connection, GameId carrier, const GameSet& leaving)
{
    Statement later = connection.prepare("SELECT id, source = (SELECT source FROM games WHERE id = ?1), verbatim = '' "
                                         "FROM games WHERE id > ?1 ORDER BY id");
    for (later.with(carrier); later.step() && later.number(1) != 0;) {
        if (const auto id = later.number<GameId>(0); later.number(2) != 0 && !leaving.contains(id))
            return id;
    }
    return std::nullopt;
}

} // namespace

void handOnFileInfo(Connection& connection, RowWriter& rows, const GameSet& leaving)
{
    NameTable names;
    const auto read = [&](GameId id) {
        names.catchUp(connection);
        PackedGame game;
        RowReader(connection, names).forEachGame({&id, 1}, [&](FoundGame found, const GameNames&) {
            game = std::move(found.game);
        });
        return game;
    };
    for (const GameId id : leaving.ids()) {
        if (connection.number(
                "SELECT char(10) || other_tags GLOB '*' || char(10) || 'X[TND]=*' FROM games WHERE id = ?", id) == 0)
            continue;
        const std::optional<GameId> heir = heirOf(connection, id, leaving);
        if (!heir)
            continue;
        if (PackedGame game = read(*heir); fileInfoOf(game.info) == FileInfo{}) {
            setFileInfo(game.info, fileInfoOf(read(id).info));
            rows.replaceOtherTags(*heir, game);
        }
    }
}

} // namespace kifolio::db
