#include "core/slice/file_scan.h"

#include <algorithm>
#include <numeric>

namespace kifolio {
namespace {

std::uint64_t sizeOnDisk(const std::filesystem::path& file)
{
    std::error_code error;
    const std::uint64_t size = std::filesystem::file_size(file, error);
    return error ? 0 : size;
}

} // namespace

Result<std::vector<std::filesystem::path>> gameFilesIn(std::span<const std::filesystem::path> inputs)
{
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::path& input : inputs) {
        auto found = gameFilesIn(input);
        if (!found)
            return found;
        files.insert(files.end(), found->begin(), found->end());
    }
    return files;
}

Result<> forEachBatch(const FileScan& scan, const Job& job,
                      const std::function<bool(RecordBatch, std::uint32_t)>& visit)
{
    std::vector<std::uint64_t> sizes(scan.files.size());
    std::ranges::transform(scan.files, sizes.begin(), sizeOnDisk);
    const std::uint64_t totalBytes = std::reduce(sizes.begin(), sizes.end());
    std::uint64_t doneBytes = 0;
    std::uint32_t games = 0;
    bool wantsMore = true;
    const auto read = [&](RecordReader reader) -> Result<> {
        while (wantsMore && !job.isStopped()) {
            auto batch = reader.next();
            for (const std::string& notice : reader.takeNotices()) {
                if (scan.onNotice)
                    scan.onNotice(notice);
            }
            if (!batch || !*batch)
                return batch ? Result<>{} : passOn(batch);
            const std::uint32_t first = std::exchange(games, games + (*batch)->records.size());
            wantsMore = visit(std::move(**batch), first);
            job.report(games, doneBytes + reader.bytesConsumed(), totalBytes);
        }
        return {};
    };

    std::string errors;
    for (auto file = scan.files.begin(); file != scan.files.end() && wantsMore; ++file) {
        const Result<> outcome = RecordReader::open(*file, scan.options).and_then(read);
        if (job.isStopped())
            return cancelled();
        if (!outcome)
            errors += (errors.empty() ? "" : "\n") + outcome.error().message;
        doneBytes += sizes[file - scan.files.begin()];
    }
    return errors.empty() ? Result<>{} : tl::unexpected(Error{errors});
}

} // namespace kifolio
