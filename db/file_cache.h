#pragma once

#include "core/base/job.h"
#include "core/formats/record_reader.h"
#include "db/cached_files.h"
#include "db/library.h"

namespace kifolio::db {

struct CacheOptions {
    std::filesystem::path folder;
    std::uint64_t sizeLimit = 4'000'000'000; ///< Past it, the caches used least recently are dropped.
    Reading reading;
};

/// The store behind a game file or folder that is opened directly. The files stay the truth; this is disposable.
class FileCache {
public:
    /// Finds the source's cache, or starts an empty one if the source has changed in any way but growing.
    [[nodiscard]] static Result<FileCache> open(const std::filesystem::path& source, const CacheOptions& options);

    /// Shows games as soon as index() has read them.
    [[nodiscard]] const std::shared_ptr<Library>& library() const { return library_; }
    [[nodiscard]] bool isComplete() const { return isComplete_; }

    /// Reads what the cache lacks. If it is stopped, the games so far can still be browsed.
    [[nodiscard]] Result<> index(const Job& job);

    /// What could not be read or held no game, as "file: reason".
    [[nodiscard]] Result<std::vector<std::string>> notices() const;
    /// Whether the source has changed since open(), other than by saving into it.
    [[nodiscard]] bool isOutdated() const;
    /// For a cache that has proved corrupted: the next open() starts afresh.
    void discard() const;

private:
    FileCache() = default;
    [[nodiscard]] bool adopt(const std::filesystem::path& store);

    std::filesystem::path source_;
    CacheOptions options_;
    std::vector<FileStamp> stamps_;
    std::shared_ptr<Library> library_;
    bool isComplete_ = false;
    std::optional<ReadOptions> lastKnownGame_; ///< Set when only a file's new tail needs reading.
};

} // namespace kifolio::db
