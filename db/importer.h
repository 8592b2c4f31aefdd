#pragma once

#include "core/slice/file_scan.h"
#include "db/import.h"
#include "db/index_writer.h"
#include "db/writer.h"

#include <chrono>

namespace kifolio::db {

/// One atomic addition to a store. It commits in batches, which can be browsed; publish() makes them part of the store.
class Importer {
public:
    Importer(Writer& writer, const ImportOptions& options, const Job& job);

    void add(const FoundGame& found, const GameFacts& facts, std::optional<LineKeys> keys = std::nullopt);
    /// Returns what could not be read, after adding all that could. Games before `skipped` are passed over.
    [[nodiscard]] Result<> addFiles(const FileScan& scan, const Job& job, std::uint32_t skipped = 0);
    /// Commits the games so far, unless the last commit was only just made.
    void endBatch();
    ImportReport publish();

private:
    Writer& writer_;
    const ImportOptions& options_;
    const Job& job_;
    RowWriter rows_;
    IndexAppender indexes_;
    GameSet damaged_;
    std::chrono::steady_clock::time_point lastCommit_;
};

} // namespace kifolio::db
