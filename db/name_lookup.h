#pragma once

#include "db/name_table.h"
#include "db/sqlite.h"

// Finds a stored name by its text, so that a small addition need not read all the names of a large store. The table
// holds hints: a name that it lacks is merely stored twice.
namespace kifolio::db {

[[nodiscard]] std::optional<NameId> lookUpName(Connection& connection, std::string_view text);

/// Enters the names from this id on.
void enterNamesFrom(Connection& connection, std::uint32_t first);

} // namespace kifolio::db
