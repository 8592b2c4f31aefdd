#pragma once

#include "core/tree/packed_game.h"

// A whole game as bytes, for the journal and for undoing. docs/saving.md gives them.
namespace kifolio::db {

[[nodiscard]] std::string blobOf(const PackedGame& game);
[[nodiscard]] Result<PackedGame> gameFromBlob(std::string_view blob);

} // namespace kifolio::db
