#pragma once

#include "core/base/job.h"
#include "core/formats/file_info.h"
#include "core/slice/slice_writer.h"
#include "db/import.h"

namespace kifolio::db {

/// One game, without its original bytes.
[[nodiscard]] Result<FoundGame> readGame(const Library& library, GameId id);

/// What the file that this game came from says of itself, which only its first game carries.
[[nodiscard]] Result<FileInfo> readFileInfo(const Library& library, GameId id);

/// Hands the games over in this order. From a cache they come with their original bytes, and it is an error if their
/// file has changed since it was indexed.
[[nodiscard]] Result<> readGames(const Library& library, std::span<const GameId> games, const GameSink& sink,
                                 const Job& job = {});

struct SaveReport {
    std::uint32_t games = 0;
    std::uint32_t duplicates = 0; ///< Those that a library left out.
    std::vector<std::filesystem::path> files;
};

/// Writes the games that `produce` gives to its sink: into a library if the target names one, or else to game files.
[[nodiscard]] Result<SaveReport> saveGames(const std::function<Result<>(const GameSink&)>& produce,
                                           const SliceTarget& target, const ImportOptions& options = {},
                                           const Job& job = {});

} // namespace kifolio::db
