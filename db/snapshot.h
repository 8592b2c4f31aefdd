#pragma once

#include "db/catalog.h"
#include "db/game_rows.h"
#include "db/library.h"

namespace kifolio::db {

/// A store as it was at one commit, for one thread.
struct Snapshot {
    Connection& connection;
    std::shared_ptr<const Catalog> catalog;
    RowReader rows;
};

/// Runs `work` on a snapshot, and returns what it returns or throws.
template <typename Work>
auto readFrom(const Library& library, Work work)
{
    return guarded(library.file(), [&] {
        const std::shared_ptr<Connection> connection = library.borrowConnection();
        const Transaction transaction(*connection, Transaction::Kind::Read);
        const std::shared_ptr<const Catalog> catalog = library.catalogAt(*connection);
        Snapshot snapshot{*connection, catalog, {*connection, catalog->names()}};
        return work(snapshot);
    });
}

} // namespace kifolio::db
