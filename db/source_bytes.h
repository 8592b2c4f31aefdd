#pragma once

#include "db/snapshot.h"

#include <cstdio>
#include <fstream>

namespace kifolio::db {

/// Fetches the records of a cache's games from their files.
class SourceBytes {
public:
    /// Fails if one of these games' files has changed. Compressed and UTF-16 files cannot be read at an offset,
    /// so their games are copied to a temporary file first.
    SourceBytes(Snapshot& snapshot, std::span<const GameId> games, const Job& job);

    [[nodiscard]] std::string read(const Location& location);

private:
    /// The file, the member of an archive, and the offset.
    using Place = std::tuple<std::string, std::string, std::uint64_t>;

    void spool(const std::filesystem::path& file, const Job& job);

    std::map<Place, std::optional<long>> spooled_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> spool_{nullptr, std::fclose};
    std::filesystem::path openFile_;
    std::ifstream input_;
};

} // namespace kifolio::db
