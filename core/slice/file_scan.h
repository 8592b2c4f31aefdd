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
/// that returns false. Up to `ahead` megabytes are read before they are consumed.
template <typename Work, typename Consume>
[[nodiscard]] Result<> scanInParallel(const FileScan& scan, const Job& job, Work work, Consume consume,
                                      std::size_t ahead = usefulCores() + 1)
{
    using Output = std::invoke_result_t<Work&, RecordBatch&, std::uint32_t>;
    bool wantsMore = true;
    OrderedWork<std::vector<Output>> pipeline(
        [&](std::vector<Output> outputs) {
            for (Output& output : outputs)
                wantsMore = wantsMore && consume(std::move(output));
        },
        ahead);
    // A thread costs more than a small file's games do, so small batches share one.
    constexpr std::size_t bytesATask = std::size_t{256} << 10;
    constexpr std::size_t batchesATask = 256;
    std::vector<std::pair<RecordBatch, std::uint32_t>> waiting;
    std::size_t waitingBytes = 0;
    const auto startTask = [&] {
        waitingBytes = 0;
        pipeline.add([&work, batches = std::exchange(waiting, {})]() mutable {
            std::vector<Output> outputs;
            outputs.reserve(batches.size());
            for (auto& [batch, first] : batches)
                outputs.push_back(work(batch, first));
            return outputs;
        });
    };
    Result<> outcome = forEachBatch(scan, job, [&](RecordBatch batch, std::uint32_t first) {
        waitingBytes += batch.bytes->size();
        waiting.emplace_back(std::move(batch), first);
        if (waitingBytes >= bytesATask || waiting.size() == batchesATask)
            startTask();
        return wantsMore;
    });
    if (wantsMore && !waiting.empty())
        startTask();
    pipeline.finish();
    return outcome;
}

} // namespace kifolio
