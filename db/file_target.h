#pragma once

#include "db/change_target.h"

namespace kifolio::db {

/// The files behind a cache. Each is written anew beside itself, and the rows of its changed games are made by reading
/// that back, so the cache stays what indexing the files afresh would give. A game's content is its record.
[[nodiscard]] std::unique_ptr<ChangeTarget> makeFileTarget(const ChangeSession& session);

} // namespace kifolio::db
