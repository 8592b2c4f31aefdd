#pragma once

#include "core/base/job.h"
#include "core/formats/reading.h"
#include "core/tree/edit.h"
#include "db/library.h"

// Changing games where they are kept: in a library's rows, or in the files behind a cache. Every change is all or
// nothing, and leaves the bytes of all other games as they are.
namespace kifolio::db {

class ChangeLog;

struct WriteOptions {
    Reading reading;         ///< The one that a cache's files were opened with.
    bool allowsUtf8 = false; ///< A game that its file's encoding cannot hold is written in UTF-8.
};

struct ChangeError {
    enum class Kind : std::uint8_t {
        Other,
        NeedsUtf8,   ///< It would work with `allowsUtf8`.
        FileChanged, ///< The file is not as it was indexed, and must be opened again.
        GameChanged, ///< The game itself has been changed or removed since it was read.
    };
    Kind kind = Kind::Other;
    std::string message;
    bool allowsOverwriting = false; ///< The message names the game that GameToSave::overwrites would replace.
};

[[nodiscard]] inline bool isCancellation(const ChangeError& error)
{
    return error.message == cancelled().value().message;
}

struct ChangeReport {
    GameSet changed;
    /// The damaged games that were not touched or, of an undoing, those that have changed again since.
    std::uint32_t leftOut = 0;
    std::shared_ptr<const ChangeLog> log; ///< For undoChange.
};

using ChangeResult = tl::expected<ChangeReport, ChangeError>;

/// Edits one game, or leaves it. An error abandons the whole change.
using GameChange = std::function<Result<>(GameId, GameEditor&)>;

/// Calls `change` for each game in the order of their ids, and writes each file once.
[[nodiscard]] ChangeResult changeGames(const Library& library, const GameSet& games, const GameChange& change,
                                       const WriteOptions& options = {}, const Job& job = {});

/// Puts back what a change of this store replaced, byte for byte. Undoing this one's log makes the change again.
[[nodiscard]] ChangeResult undoChange(const Library& library, const ChangeLog& log, const WriteOptions& options = {},
                                      const Job& job = {});

} // namespace kifolio::db
