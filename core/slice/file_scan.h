#pragma once

#include "core/base/job.h"
#include "core/base/ordered_work.h"
#include "core/formats/record_reader.h"

namespace kifolio {

/// Game files to read in order, each from its start unless `options` says otherwise.
struct FileScan {
    std::vector<std::filesystem::path> files;
    ReadOptions options;
    /// Hears of text that holds no game and of archive members passed over, as "file: reason".
    std::function<void(const std::string&)> onNotice;
};

/// The files that these inputs name: game files, folders, or "-".
[[nodiscard]] Result<std::vector<std::filesystem::path>> gameFilesIn(std::span<const std::filesystem::path> inputs);

/// Calls visit(batch, number of its first game) until it returns false. A file that cannot be read to its end does
/// not stop the others; the error, which names each such file, comes at the end.
[[nodiscard]] Result<> forEachBatch(const FileScan& scan, const Job& job,
                                    const std::function<bool(RecordBatch, std::uint32_t)>& visit);

/// Runs work(batch, number of its first game) on all cores, and consume(its result) in order on this thread, until
/// that returns false.
template <typename Work, typename Consume>
[[nodiscard]] Result<> scanInParallel(const FileScan& scan, const Job& job, Work work, Consume consume)
{
    using Output = std::invoke_result_t<Work&, RecordBatch&, std::uint32_t>;
    bool wantsMore = true;
    OrderedWork<Output> pipeline([&](Output output) { wantsMore = wantsMore && consume(std::move(output)); });
    Result<> outcome = forEachBatch(scan, job, [&](RecordBatch batch, std::uint32_t first) {
        pipeline.add([&work, records = std::move(batch), first]() mutable { return work(records, first); });
        return wantsMore;
    });
    pipeline.finish();
    return outcome;
}

} // namespace kifolio
