#pragma once

#include <filesystem>
#include <optional>
#include <utility>

namespace kifolio::db {

/// Makes one import or change at a time, across its many transactions and across programs. The system lets go of it
/// when its holder dies. It is a file beside the store, because some file systems would confuse a lock on the store
/// with SQLite's own.
class WriteLock {
public:
    /// Nothing if someone else holds it.
    [[nodiscard]] static std::optional<WriteLock> tryToTake(const std::filesystem::path& store);
    /// Fails at once, with a message, if someone else holds it.
    [[nodiscard]] static WriteLock take(const std::filesystem::path& store);

    WriteLock(WriteLock&& other) noexcept
        : file_(std::move(other.file_)), descriptor_(std::exchange(other.descriptor_, std::nullopt))
    {
    }
    ~WriteLock();

private:
    WriteLock(std::filesystem::path file, int descriptor) : file_(std::move(file)), descriptor_(descriptor) {}

    std::filesystem::path file_;
    std::optional<int> descriptor_;
};

} // namespace kifolio::db
