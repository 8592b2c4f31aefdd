#pragma once

#include "core/base/job.h"
#include "core/slice/found_game.h"
#include "db/library.h"

// Imports are atomic: after a failure, a cancellation or a kill, the library has just what it had before.
namespace kifolio::db {

struct ImportOptions {
    /// Leaves out the new games that `is:duplicate` would match.
    bool skipDuplicates = false;
    Reading reading;
    std::function<void(const std::string&)> onWarning; ///< Hears "file:line: reason" for each game's warnings.
    std::function<void(const std::string&)> onNotice;  ///< As in FileScan.
};

struct ImportReport {
    std::uint32_t games = 0; ///< Those added, damaged ones included.
    std::uint32_t damaged = 0;
    std::uint32_t duplicates = 0; ///< Those left out.
    /// "file: reason" for each input that could not be read to its end. Its games before that place are added.
    std::vector<std::string> unreadable;
};

/// The inputs are game files, archives, folders, other libraries or "-". One that cannot be read fails the import only
/// if no input gives a game.
[[nodiscard]] Result<ImportReport> importFiles(const Library& library, std::span<const std::filesystem::path> inputs,
                                               const ImportOptions& options = {}, const Job& job = {});

/// Adds the games that `produce` gives to its sink.
[[nodiscard]] Result<ImportReport> importGames(const Library& library,
                                               const std::function<Result<>(const GameSink&)>& produce,
                                               const ImportOptions& options = {}, const Job& job = {});

} // namespace kifolio::db
