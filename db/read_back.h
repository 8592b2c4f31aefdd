#pragma once

#include "db/change_target.h"

namespace kifolio::db {

struct SplicedRecord {
    GameId id{};
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    bool isWhole = false; ///< It must not read as a damaged game.
};

/// What was put into a file. The rows of its other games have been shifted to where those should be now.
struct SplicedText {
    std::shared_ptr<const Origin> origin;
    GameRange games;                    ///< All that the file had before.
    std::vector<SplicedRecord> records; ///< By id, and never empty.
};

/// Reads the new records and their neighbours from the file that was written, and makes their rows from that. It fails
/// unless each game begins and ends where it should: careless PGN has borders that depend on what comes next.
void readBack(const ChangeSession& session, const std::filesystem::path& written, const SplicedText& text);

} // namespace kifolio::db
