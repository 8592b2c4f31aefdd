#pragma once

#include "core/formats/record.h"

#include <bit>

namespace kifolio {

/// Bytes that can be read once, with a look at what is coming. Errors give the reason but not the file.
class ByteStream {
public:
    ByteStream() = default;
    virtual ~ByteStream() = default;
    ByteStream(const ByteStream&) = delete;
    ByteStream& operator=(const ByteStream&) = delete;

    /// 0 only at the end.
    [[nodiscard]] Result<std::size_t> read(std::span<char> buffer);
    /// The first few kilobytes, which read() will still give. If reading them fails, so does read() after them.
    [[nodiscard]] std::string_view head();
    /// The error that head() met, if read() has not come to it, and only once.
    [[nodiscard]] std::optional<Error> takeUntoldError();

private:
    [[nodiscard]] virtual Result<std::size_t> produce(std::span<char> buffer) = 0;

    std::string head_;
    std::optional<Error> error_;
    bool isErrorTold_ = false;
};

/// A file, a pipe, or standard input for "-".
class FileStream final : public ByteStream {
public:
    [[nodiscard]] static Result<std::unique_ptr<FileStream>> open(const std::filesystem::path& file,
                                                                  std::uint64_t offset);
    FileStream(int descriptor, std::uint64_t offset);
    ~FileStream() override;

    /// Of a regular file that was opened at its start; nothing for a pipe.
    [[nodiscard]] std::optional<int> seekableDescriptor() const;
    [[nodiscard]] std::uint64_t bytesConsumed() const;

private:
    [[nodiscard]] Result<std::size_t> produce(std::span<char> buffer) override;

    int descriptor_;
    std::uint64_t consumed_;
    bool isSeekable_;
    std::uint64_t sizeAtOpening_;
};

/// By the byte-order mark, or else by where the zero bytes are.
[[nodiscard]] Origin::Storage storageOf(std::string_view head);

constexpr std::endian orderOf(Origin::Storage storage)
{
    return storage == Origin::Storage::Utf16Big ? std::endian::big : std::endian::little;
}

/// The UTF-8 of a stream of UTF-16, which must outlive it.
[[nodiscard]] std::unique_ptr<ByteStream> utf16Stream(ByteStream& source, Origin::Storage storage);

/// What errno says.
[[nodiscard]] std::string systemReason();

} // namespace kifolio
