#include "core/formats/output_file.h"

#include "core/formats/byte_stream.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <charconv>
#include <csignal>
#include <cstdio>
#include <random>

namespace kifolio {
namespace {

constexpr std::string_view temporaryPrefix = ".kifolio-";

/// Unlike std::filesystem::canonical, this also follows a link to a file that does not exist yet.
std::filesystem::path linkTarget(std::filesystem::path file)
{
    constexpr int mostLinks = 40;
    std::error_code error;
    for (int links = 0; links < mostLinks && std::filesystem::is_symlink(file, error); ++links)
        file = file.parent_path() / std::filesystem::read_symlink(file, error);
    return std::filesystem::absolute(file, error);
}

bool writeAll(int descriptor, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t size = ::write(descriptor, bytes.data(), bytes.size());
        if (size < 0 && errno != EINTR)
            return false;
        bytes.remove_prefix(size < 0 ? 0 : static_cast<std::size_t>(size));
    }
    return true;
}

/// Differs whenever the file has been replaced or written to. Empty if it does not exist.
std::string versionOf(const std::filesystem::path& file)
{
    struct stat status {};
    if (stat(file.c_str(), &status) != 0)
        return {};
    return fmt::format("{} {} {}.{}", status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

int addFilter(archive* compressor, Compression compression)
{
    switch (compression) {
    case Compression::Gzip: return archive_write_add_filter_gzip(compressor);
    case Compression::Bzip2: return archive_write_add_filter_bzip2(compressor);
    case Compression::Xz: return archive_write_add_filter_xz(compressor);
    case Compression::Zstd: return archive_write_add_filter_zstd(compressor);
    case Compression::None: break;
    }
    return ARCHIVE_OK;
}

std::string compressorReason(archive* compressor)
{
    if (archive_errno(compressor) > 0)
        return std::generic_category().message(archive_errno(compressor));
    const char* text = archive_error_string(compressor);
    return text ? text : "cannot be compressed";
}

} // namespace

OutputFile::OutputFile(std::filesystem::path file, IfExists ifExists)
    : file_(std::move(file)), ifExists_(ifExists), compression_(compressionByName(file_))
{
}

OutputFile::~OutputFile()
{
    std::ignore = finishSyncing();
    archive_write_free(compressor_);
    if (descriptor_)
        close(*descriptor_);
    if (!temporary_.empty())
        unlink(temporary_.c_str());
}

Result<std::unique_ptr<OutputFile>> OutputFile::open(const std::filesystem::path& file, IfExists ifExists)
{
    auto output = std::make_unique<OutputFile>(file, ifExists);
    std::error_code ignored;
    const auto status = std::filesystem::status(file, ignored);
    if (file == "-" || (exists(status) && !is_regular_file(status))) {
        const int descriptor =
            file == "-" ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0) : ::open(file.c_str(), O_WRONLY | O_CLOEXEC);
        if (descriptor < 0)
            return output->fail(systemReason());
        output->descriptor_ = descriptor;
    } else if (const auto created = output->createTemporary(exists(status)); !created) {
        return passOn(created);
    }
    return output;
}

Result<> OutputFile::createTemporary(bool exists)
{
    namespace fs = std::filesystem;
    if (exists && ifExists_ == IfExists::Refuse)
        return fail("the file already exists");
    if (exists && access(file_.c_str(), W_OK) != 0)
        return fail(systemReason());
    target_ = linkTarget(file_);
    std::random_device random;
    const fs::path name =
        target_.parent_path() / fmt::format("{}{}-{:08x}{:08x}.tmp", temporaryPrefix, getpid(), random(), random());
    const int descriptor =
        ::open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC, exists ? 0600 : 0666);
    if (descriptor < 0)
        return fail(systemReason());
    descriptor_ = descriptor;
    temporary_ = name;
    appendedTo_ = exists ? versionOf(target_) : "";
    std::error_code error;
    if (exists && ifExists_ == IfExists::Append)
        fs::copy_file(target_, temporary_, fs::copy_options::overwrite_existing, error);
    if (error)
        return fail(error.message());
    // Some file systems have no owners or permissions to keep, and only an administrator can give a file away.
    if (struct stat old{}; exists && stat(target_.c_str(), &old) == 0) {
        std::ignore = fchown(descriptor, old.st_uid, old.st_gid) == 0 || fchown(descriptor, -1, old.st_gid) == 0;
        fchmod(descriptor, old.st_mode & ALLPERMS);
    }
    return {};
}

tl::unexpected<Error> OutputFile::fail(std::string_view reason)
{
    error_ = Error{fmt::format("{}: {}", file_.string(), reason)};
    return tl::unexpected(*error_);
}

Result<> OutputFile::write(std::string_view bytes)
{
    constexpr std::size_t bufferSize = std::size_t{64} << 10;
    buffer_.append(bytes);
    return buffer_.size() < bufferSize && !error_ ? Result<>{} : flush();
}

Result<> OutputFile::flush()
{
    if (error_)
        return tl::unexpected(*error_);
    if (!descriptor_) {
        const int descriptor = ::open(temporary_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
        if (descriptor < 0)
            return fail(systemReason());
        descriptor_ = descriptor;
    }
    if (compression_ == Compression::None) {
        if (!writeAll(*descriptor_, buffer_))
            return fail(systemReason());
    } else if (auto begun = beginCompressing(); !begun) {
        return begun;
    } else if (!buffer_.empty() && archive_write_data(compressor_, buffer_.data(), buffer_.size()) < 0) {
        return fail(compressorReason(compressor_));
    }
    unsynced_ += buffer_.size();
    buffer_.clear();
    return syncMeanwhile();
}

// The disk works while the next bytes are made, which leaves commit() little to wait for.
Result<> OutputFile::syncMeanwhile()
{
    constexpr std::uint64_t bytesASync = std::uint64_t{8} << 20;
    if (unsynced_ < bytesASync || temporary_.empty() ||
        (syncing_.valid() && syncing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready))
        return {};
    unsynced_ = 0;
    return finishSyncing().map([this] {
        syncing_ = std::async(std::launch::async,
                              [descriptor = *descriptor_] { return fdatasync(descriptor) == 0 ? 0 : errno; });
    });
}

// The system reports a failed write to one sync only.
Result<> OutputFile::finishSyncing()
{
    const int cause = syncing_.valid() ? syncing_.get() : 0;
    return cause == 0 ? Result<>{} : fail(std::generic_category().message(cause));
}

// All four compressors allow one stream to follow another in a file, which is how appending and pausing work.
Result<> OutputFile::beginCompressing()
{
    if (compressor_)
        return {};
    compressor_ = archive_write_new();
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    if (addFilter(compressor_, compression_) != ARCHIVE_OK || archive_write_set_format_raw(compressor_) != ARCHIVE_OK ||
        archive_write_set_bytes_in_last_block(compressor_, 1) != ARCHIVE_OK ||
        archive_write_open_fd(compressor_, *descriptor_) != ARCHIVE_OK ||
        archive_write_header(compressor_, entry.get()) != ARCHIVE_OK)
        return fail(compressorReason(compressor_));
    return {};
}

Result<> OutputFile::finishCompressing()
{
    if (compressor_ && archive_write_close(compressor_) != ARCHIVE_OK)
        return fail(compressorReason(compressor_));
    archive_write_free(std::exchange(compressor_, nullptr));
    return {};
}

Result<> OutputFile::pause()
{
    if (!descriptor_ && buffer_.empty())
        return {};
    if (auto done =
            flush().and_then([this] { return finishCompressing(); }).and_then([this] { return finishSyncing(); });
        !done)
        return done;
    buffer_.shrink_to_fit();
    if (!temporary_.empty() && close(*std::exchange(descriptor_, std::nullopt)) != 0)
        return fail(systemReason());
    return {};
}

Result<> OutputFile::commit()
{
    if (auto done =
            flush().and_then([this] { return finishCompressing(); }).and_then([this] { return finishSyncing(); });
        !done || temporary_.empty())
        return done;
    if (fsync(*descriptor_) != 0 || close(*std::exchange(descriptor_, std::nullopt)) != 0)
        return fail(systemReason());
    // The lock keeps two programs from both finding the file unchanged. Some file systems have none.
    const int folder = ::open(target_.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (ifExists_ == IfExists::Append)
        flock(folder, LOCK_EX);
    Result<> moved = moveIntoPlace();
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return moved;
}

Result<> OutputFile::moveIntoPlace()
{
    if (ifExists_ == IfExists::Append && versionOf(target_) != appendedTo_)
        return fail("another program has changed the file meanwhile, so nothing was added; try again");
    const unsigned flags = ifExists_ == IfExists::Refuse ? RENAME_NOREPLACE : 0;
    int status = renameat2(AT_FDCWD, temporary_.c_str(), AT_FDCWD, target_.c_str(), flags);
    // Network file systems do not know the flag.
    if (status != 0 && errno == EINVAL && access(target_.c_str(), F_OK) != 0)
        status = std::rename(temporary_.c_str(), target_.c_str());
    if (status != 0)
        return fail(errno == EEXIST ? "the file already exists" : systemReason());
    temporary_.clear();
    return {};
}

void removeAbandonedOutput(const std::filesystem::path& folder)
{
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (!name.starts_with(temporaryPrefix) || !name.ends_with(".tmp"))
            continue;
        pid_t writer = 0;
        const char* after = std::from_chars(name.data() + temporaryPrefix.size(), &name.back(), writer).ptr;
        if (*after == '-' && writer > 0 && kill(writer, 0) != 0 && errno == ESRCH)
            unlink(entry->path().c_str());
    }
}

} // namespace kifolio
