#pragma once

#include "core/tree/packed_game.h"

namespace kifolio::db {

/// Of what a game's row and its names hold. It is a file format, and never 0, which a wiped row would have.
[[nodiscard]] std::int64_t checksumOf(const PackedGame& game);

} // namespace kifolio::db
