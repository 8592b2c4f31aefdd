#include "core/formats/byte_stream.h"

#include "core/text/unicode.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

namespace kifolio {
namespace {

std::size_t moveFront(std::string& from, std::span<char> to)
{
    const std::size_t size = from.copy(to.data(), to.size());
    from.erase(0, size);
    return size;
}

class Utf16Stream final : public ByteStream {
public:
    Utf16Stream(ByteStream& source, std::endian order) : source_(source), order_(order) {}

private:
    Result<std::size_t> produce(std::span<char> buffer) override
    {
        while (decoded_.empty()) {
            std::array<char, 1 << 15> chunk;
            auto size = source_.read(chunk);
            if (!size || *size == 0)
                return size;
            undecoded_.append(chunk.data(), *size);
            undecoded_.erase(0, appendFromUtf16(decoded_, undecoded_, order_));
        }
        return moveFront(decoded_, buffer);
    }

    ByteStream& source_;
    std::endian order_;
    std::string undecoded_;
    std::string decoded_;
};

std::uint64_t sizeOfOpenFile(int descriptor)
{
    struct stat status {};
    return fstat(descriptor, &status) == 0 ? static_cast<std::uint64_t>(status.st_size) : 0;
}

bool isRegularFileAt(int descriptor, std::uint64_t offset)
{
    struct stat status {};
    return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
           lseek(descriptor, 0, SEEK_CUR) == static_cast<off_t>(offset);
}

} // namespace

Result<std::size_t> ByteStream::read(std::span<char> buffer)
{
    if (!head_.empty())
        return moveFront(head_, buffer);
    if (!error_)
        return produce(buffer);
    isErrorTold_ = true;
    return tl::unexpected(*error_);
}

std::optional<Error> ByteStream::takeUntoldError()
{
    return error_ && !std::exchange(isErrorTold_, true) ? error_ : std::nullopt;
}

std::string_view ByteStream::head()
{
    std::array<char, 4096> chunk;
    while (head_.size() < chunk.size() && !error_) {
        const auto size = produce(chunk);
        if (!size)
            error_ = size.error();
        else if (*size == 0)
            break;
        else
            head_.append(chunk.data(), *size);
    }
    return head_;
}

Result<std::unique_ptr<FileStream>> FileStream::open(const std::filesystem::path& file, std::uint64_t offset)
{
    if (std::error_code ignored; file != "-" && std::filesystem::is_directory(file, ignored))
        return failure("it is a folder");
    const int descriptor =
        file == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0) : ::open(file.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return failure("{}", systemReason());
    if (offset > 0 && lseek(descriptor, static_cast<off_t>(offset), SEEK_SET) < 0) {
        const std::string reason = systemReason();
        close(descriptor);
        return failure("{}", reason);
    }
    return std::make_unique<FileStream>(descriptor, offset);
}

FileStream::FileStream(int descriptor, std::uint64_t offset)
    : descriptor_(descriptor), consumed_(offset), isSeekable_(isRegularFileAt(descriptor, offset)),
      sizeAtOpening_(sizeOfOpenFile(descriptor))
{
}

FileStream::~FileStream()
{
    close(descriptor_);
}

std::optional<int> FileStream::seekableDescriptor() const
{
    return isSeekable_ ? std::optional(descriptor_) : std::nullopt;
}

std::uint64_t FileStream::bytesConsumed() const
{
    return isSeekable_ ? static_cast<std::uint64_t>(lseek(descriptor_, 0, SEEK_CUR)) : consumed_;
}

Result<std::size_t> FileStream::produce(std::span<char> buffer)
{
    ssize_t size = 0;
    while ((size = ::read(descriptor_, buffer.data(), buffer.size())) < 0) {
        if (errno != EINTR)
            return failure("{}", systemReason());
    }
    if (size == 0 && isSeekable_ && sizeOfOpenFile(descriptor_) < sizeAtOpening_)
        return failure("the file was cut short while it was read");
    consumed_ += static_cast<std::uint64_t>(size);
    return static_cast<std::size_t>(size);
}

Origin::Storage storageOf(std::string_view head)
{
    using enum Origin::Storage;
    if (head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF"))
        return head.front() == '\xFF' ? Utf16Little : Utf16Big;
    std::size_t little = 0;
    std::size_t big = 0;
    for (std::size_t at = 0; at + 1 < head.size(); at += 2) {
        little += head[at] != 0 && head[at + 1] == 0 ? 1 : 0;
        big += head[at] == 0 && head[at + 1] != 0 ? 1 : 0;
    }
    return little * 4 > head.size() ? Utf16Little : big * 4 > head.size() ? Utf16Big : Plain;
}

std::unique_ptr<ByteStream> utf16Stream(ByteStream& source, Origin::Storage storage)
{
    return std::make_unique<Utf16Stream>(source, orderOf(storage));
}

std::string systemReason()
{
    return std::generic_category().message(errno);
}

} // namespace kifolio
