#include "db/name_table.h"

#include "core/text/fold.h"
#include "db/sqlite.h"

#include <utility>

namespace kifolio::db {

void NameTable::catchUp(Connection& connection)
{
    Statement rows = connection.prepare("SELECT id, text FROM names WHERE id >= ? ORDER BY id");
    for (rows.with(static_cast<std::int64_t>(size())); rows.step();) {
        if (rows.number<std::size_t>(0) != size())
            failAsWrecked(fmt::format("name {} is missing", size()));
        texts_.add(rows.bytes(1));
    }
    const std::shared_ptr<Folded> earlier = std::exchange(folded_, std::make_shared<Folded>());
    if (earlier->isWhole)
        folded_->pool = earlier->pool;
}

void NameTable::fold() const
{
    const std::scoped_lock lock(folded_->mutex);
    for (Pool& pool = folded_->pool; pool.ends.size() < size();)
        pool.add(folded(texts_[static_cast<NameId>(pool.ends.size())]));
    folded_->isWhole.store(true, std::memory_order_release);
}

} // namespace kifolio::db
