#include "core/openings/scratch_file.h"

#include <fcntl.h>
#include <unistd.h>

namespace kifolio::openings {
namespace {

tl::unexpected<Error> scratchFailure(std::error_code reason = {errno, std::generic_category()})
{
    return failure("the temporary folder cannot be used: {}", reason.message());
}

} // namespace

Result<std::unique_ptr<ScratchFile>> ScratchFile::create()
{
    std::error_code error;
    std::string name = std::filesystem::temp_directory_path(error) / "kifolio-book-XXXXXX";
    if (error)
        return scratchFailure(error);
    const int descriptor = mkostemp(name.data(), O_CLOEXEC);
    if (descriptor < 0)
        return scratchFailure();
    unlink(name.c_str());
    return std::make_unique<ScratchFile>(descriptor);
}

ScratchFile::~ScratchFile()
{
    close(descriptor_);
}

Result<> ScratchFile::append(std::span<const std::byte> bytes)
{
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
        if (written < 0 && errno == EINTR)
            continue;
        if (written < 0)
            return scratchFailure();
        size_ += written;
        bytes = bytes.subspan(written);
    }
    return {};
}

Result<> ScratchFile::read(std::uint64_t offset, std::span<std::byte> bytes) const
{
    while (!bytes.empty()) {
        const ssize_t got = pread(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (got < 0 && errno == EINTR)
            continue;
        if (got <= 0)
            return got < 0 ? scratchFailure() : scratchFailure(std::make_error_code(std::errc::io_error));
        offset += got;
        bytes = bytes.subspan(got);
    }
    return {};
}

} // namespace kifolio::openings
