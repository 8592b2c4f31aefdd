#include "db/name_table.h"

#include "core/text/fold.h"
#include "db/sqlite.h"

namespace kifolio::db {

void NameTable::catchUp(Connection& connection)
{
    Statement rows = connection.prepare("SELECT id, text FROM names WHERE id >= ? ORDER BY id");
    for (rows.with(static_cast<std::int64_t>(size())); rows.step();) {
        if (rows.number<std::size_t>(0) != size())
            throw Failure(fmt::format("name {} is missing from the library", size()));
        texts_.add(rows.bytes(1));
        folded_.add(folded(rows.bytes(1)));
    }
}

} // namespace kifolio::db
