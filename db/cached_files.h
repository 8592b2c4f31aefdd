#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

// A cache's record of the files that it was built from.
namespace kifolio::db {

class Connection;

struct FileStamp {
    std::filesystem::path file;
    std::int64_t size = 0;
    std::int64_t modified = 0;
    bool operator==(const FileStamp&) const = default;
};

/// A file that cannot be seen gets a size of -1, which no stored stamp has.
[[nodiscard]] FileStamp stampOf(const std::filesystem::path& file);

/// A hash of the file's first bytes.
[[nodiscard]] std::int64_t hashOfStart(const std::filesystem::path& file, std::int64_t size);

struct CachedFile {
    FileStamp stamp;
    std::optional<std::int64_t> hash; ///< Of its `size` bytes; known once it has been read to the end.

    /// Whether the bytes that were indexed are still there, with perhaps more after them.
    [[nodiscard]] bool isIntact() const;
};

[[nodiscard]] std::vector<CachedFile> readCachedFiles(Connection& connection);
void writeCachedFiles(Connection& connection, const std::vector<CachedFile>& files);

} // namespace kifolio::db
