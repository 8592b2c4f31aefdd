#pragma once

#include "core/base/result.h"
#include "db/catalog.h"

#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <mutex>

namespace kifolio::db {

/// An open store: a user's library, or the cache of a game file. Any number of threads may use it at once.
/// The work on it is in search.h, listing.h, export.h, import.h, change.h, save.h, upkeep.h and verify.h.
class Library {
public:
    enum class Role : std::uint8_t { Library, Cache };

    /// Sweeps away an import that was interrupted, and brings an older format up to date.
    [[nodiscard]] static Result<std::shared_ptr<Library>> open(const std::filesystem::path& file,
                                                               Role role = Role::Library);
    [[nodiscard]] static Result<std::shared_ptr<Library>> openOrCreate(const std::filesystem::path& file,
                                                                       Role role = Role::Library);
    Library(std::filesystem::path file, Role role, std::unique_ptr<Connection> connection);
    ~Library();

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] Role role() const { return role_; }

    /// Whether the file has been deleted, moved or replaced since it was opened. It may still be read for a while.
    [[nodiscard]] bool hasVanished() const;

    /// The headers as they are now. After a change this takes time, so not for the GUI thread.
    [[nodiscard]] Result<std::shared_ptr<const Catalog>> catalog() const;
    /// Lets this object's readers see the games of an import under way.
    void showUnpublished(bool show) { showsUnpublished_ = show; }

    // For db's own use.
    [[nodiscard]] std::shared_ptr<Connection> borrowConnection() const;
    [[nodiscard]] std::shared_ptr<const Catalog> catalogAt(Connection& connection) const;

private:
    std::filesystem::path file_;
    Role role_;
    std::uint64_t inode_;
    std::atomic<bool> showsUnpublished_ = false;
    mutable std::mutex poolMutex_;
    mutable std::condition_variable poolGrew_;
    mutable std::vector<std::unique_ptr<Connection>> pool_;
    mutable std::mutex catalogMutex_;
    mutable std::shared_ptr<const Catalog> catalog_;
};

/// Whether the path is meant as a library: it ends in .kifolio, or holds an SQLite file.
[[nodiscard]] bool isLibraryPath(const std::filesystem::path& file);

/// With the files beside it.
void removeStore(const std::filesystem::path& file);

} // namespace kifolio::db
