#pragma once

#include "core/formats/file_info.h"
#include "db/bookmark.h"
#include "db/change.h"

namespace kifolio::db {

struct GameToSave {
    PackedGame game;
    std::optional<Bookmark> replaces; ///< Without one, the game is added at the end.
    std::optional<FileInfo> file;     ///< If it was edited. It goes to the first game of the file.
    bool overwrites = false; ///< Even if it has changed, provided that it can be told which game it has become.
};

/// Saves games that were edited one by one, and returns where each is now.
[[nodiscard]] tl::expected<std::vector<Bookmark>, ChangeError> saveEdited(const Library& library,
                                                                          const std::vector<GameToSave>& games,
                                                                          const WriteOptions& options = {},
                                                                          const Job& job = {});

} // namespace kifolio::db
