#include "db/cached_files.h"

#include "db/sqlite.h"

#include <sys/stat.h>
#include <xxhash.h>

#include <fstream>

namespace kifolio::db {

FileStamp stampOf(const std::filesystem::path& file)
{
    struct stat status {};
    if (stat(file.c_str(), &status) != 0)
        return {file, -1};
    // The time of the last change of any kind: unlike the modification time, copying and unpacking cannot set it back.
    return {file, status.st_size, status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec};
}

std::int64_t hashOfStart(const std::filesystem::path& file, std::int64_t size)
{
    std::ifstream input(file, std::ios::binary);
    std::vector<char> buffer(static_cast<std::size_t>(std::clamp<std::int64_t>(size, 1, 1 << 20)));
    XXH64_hash_t hash = 0;
    while (size > 0 && input.read(buffer.data(), std::min(size, std::ssize(buffer))).gcount() > 0) {
        hash = XXH3_64bits_withSeed(buffer.data(), static_cast<std::size_t>(input.gcount()), hash);
        size -= input.gcount();
    }
    return static_cast<std::int64_t>(hash | 1);
}

bool CachedFile::isIntact() const
{
    const FileStamp now = stampOf(stamp.file);
    return now == stamp || (hash && now.size >= stamp.size && hashOfStart(stamp.file, stamp.size) == hash);
}

std::vector<CachedFile> readCachedFiles(Connection& connection)
{
    std::vector<CachedFile> files;
    for (Statement rows = connection.prepare("SELECT file, size, modified, hash FROM cached_files ORDER BY id");
         rows.step();) {
        files.push_back({{rows.bytes(0), rows.number(1), rows.number(2)},
                         rows.number(3) == 0 ? std::nullopt : std::optional(rows.number(3))});
    }
    return files;
}

void writeCachedFiles(Connection& connection, const std::vector<CachedFile>& files)
{
    connection.run("DELETE FROM cached_files");
    for (const auto& [stamp, hash] : files)
        connection.run("INSERT INTO cached_files VALUES (NULL, ?, ?, ?, ?)", stamp.file.native(), stamp.size,
                       stamp.modified, hash);
}

} // namespace kifolio::db
