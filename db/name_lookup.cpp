#include "db/name_lookup.h"

#include <xxhash.h>

#include <algorithm>

namespace kifolio::db {
namespace {

std::uint32_t hashOfName(std::string_view text)
{
    return static_cast<std::uint32_t>(XXH3_64bits(text.data(), text.size()));
}

} // namespace

std::optional<NameId> lookUpName(Connection& connection, std::string_view text)
{
    const std::int64_t id =
        connection.number("SELECT id FROM names WHERE id = (SELECT name FROM name_lookup WHERE id = ?) AND text = ?",
                          hashOfName(text), text);
    return id == 0 ? std::nullopt : std::optional(static_cast<NameId>(id));
}

void enterNamesFrom(Connection& connection, std::uint32_t first)
{
    std::vector<std::pair<std::uint32_t, NameId>> entries;
    Statement names = connection.prepare("SELECT text, id FROM names WHERE id >= ? AND text != ''");
    for (names.with(first); names.step();)
        entries.emplace_back(hashOfName(names.bytes(0)), names.number<NameId>(1));
    std::ranges::sort(entries);
    Statement insert = connection.prepare("INSERT OR REPLACE INTO name_lookup VALUES (?, ?)");
    for (const auto& [hash, name] : entries)
        insert.with(hash, name).step();
}

} // namespace kifolio::db
