#include "db/source_bytes.h"

#include "core/slice/file_scan.h"
#include "db/cached_files.h"

namespace kifolio::db {
namespace {

[[noreturn]] void failAsChanged(const std::filesystem::path& file)
{
    throw Abandoned{{fmt::format("{} has changed or gone since it was opened; reload it first", file.string())}};
}

} // namespace

SourceBytes::SourceBytes(Snapshot& snapshot, std::span<const GameId> games, const Job& job)
{
    std::map<std::string, bool> needsSpooling;
    snapshot.rows.forEachGame(GameSet(games).ids(), [&](const FoundGame& found, const GameNames&) {
        stopIfAsked(job);
        const Origin& origin = *found.location.origin;
        needsSpooling[origin.file.native()] = !isSeekable(origin);
        if (!isSeekable(origin))
            spooled_[{origin.file, origin.member, found.location.offset}];
    });
    for (const CachedFile& cached : readCachedFiles(snapshot.connection)) {
        const auto wanted = needsSpooling.find(cached.stamp.file);
        if (wanted == needsSpooling.end())
            continue;
        if (!cached.isIntact())
            failAsChanged(cached.stamp.file);
        if (wanted->second)
            spool(cached.stamp.file, job);
    }
}

void SourceBytes::spool(const std::filesystem::path& file, const Job& job)
{
    if (!spool_)
        spool_.reset(std::tmpfile());
    if (!spool_)
        throw Failure("cannot make a temporary file");
    // A fault in the file matters only if it hides a wanted game, and read() notices that.
    std::ignore = forEachBatch({{file}}, job, [&](const RecordBatch& batch, std::uint32_t) {
        for (const Record& record : batch.records) {
            if (const auto wanted = spooled_.find({file, batch.origin->member, record.offset});
                wanted != spooled_.end()) {
                wanted->second = std::ftell(spool_.get());
                std::fwrite(record.text.data(), 1, record.text.size(), spool_.get());
            }
        }
        return true;
    });
    stopIfAsked(job);
    if (std::fflush(spool_.get()) != 0 || std::ferror(spool_.get()))
        throw Failure("cannot write a temporary file: the disk may be full");
}

std::string SourceBytes::read(const Location& location)
{
    const Origin& origin = *location.origin;
    std::string bytes(location.size, '\0');
    if (!isSeekable(origin)) {
        const std::optional<long> at = spooled_[{origin.file, origin.member, location.offset}];
        if (!at || std::fseek(spool_.get(), *at, SEEK_SET) != 0 ||
            std::fread(bytes.data(), 1, bytes.size(), spool_.get()) != bytes.size())
            failAsChanged(origin.file);
        return bytes;
    }
    if (origin.file.native() != openFile_.native()) {
        openFile_ = origin.file;
        input_ = std::ifstream(openFile_, std::ios::binary);
    }
    if (!input_.seekg(static_cast<std::streamoff>(location.offset)).read(bytes.data(), std::ssize(bytes)))
        failAsChanged(origin.file);
    return bytes;
}

} // namespace kifolio::db
