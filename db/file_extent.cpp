#include "db/file_extent.h"

#include "db/sqlite.h"

namespace kifolio::db {
namespace {

/// The first number of the range that passes a test which all later ones pass too, or else its end.
std::uint32_t firstPassing(GameRange range, const std::function<bool(std::uint32_t)>& passes)
{
    while (range.first < range.end) {
        const std::uint32_t middle = std::midpoint(range.first, range.end);
        passes(middle) ? range.end = middle : range.first = middle + 1;
    }
    return range.first;
}

} // namespace

GameRange gamesOfFile(Connection& connection, GameId id)
{
    // The tail of a file that has grown is another source.
    const auto fileOf = [&](std::uint32_t number) -> std::pair<std::string, std::string> {
        Statement row =
            connection.prepare("SELECT file, member FROM sources WHERE id = (SELECT source FROM games WHERE id = ?)");
        if (!row.with(number).step())
            return {};
        return {std::string(row.bytes(0)), std::string(row.bytes(1))};
    };
    const auto file = fileOf(numberOf(id));
    const auto end = static_cast<std::uint32_t>(connection.number("SELECT max(id) + 1 FROM games"));
    return {firstPassing({0, numberOf(id)}, [&](std::uint32_t number) { return fileOf(number) == file; }),
            firstPassing({numberOf(id), end}, [&](std::uint32_t number) { return fileOf(number) != file; })};
}

GameId firstGameOfFile(Connection& connection, Library::Role role, GameId id)
{
    if (role == Library::Role::Cache)
        return GameId{gamesOfFile(connection, id).first};
    const auto sourceFrom = [&](std::uint32_t number) {
        return connection.number("SELECT ifnull(source, -1 - id) FROM games WHERE id >= ? ORDER BY id LIMIT 1", number);
    };
    const std::int64_t source = sourceFrom(numberOf(id));
    const std::uint32_t first =
        firstPassing({0, numberOf(id)}, [&](std::uint32_t number) { return sourceFrom(number) == source; });
    return static_cast<GameId>(connection.number("SELECT min(id) FROM games WHERE id >= ?", first));
}

} // namespace kifolio::db
