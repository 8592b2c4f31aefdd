#include "core/formats/packed_layer.h"

#include "core/base/ascii.h"
#include "core/formats/game_files.h"
#include "core/formats/limits.h"
#include "core/text/decode.h"

#include <archive.h>
#include <archive_entry.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <clocale>

namespace kifolio {

Result<> Expansion::add(std::size_t bytes)
{
    unpacked_ += bytes;
    if (unpacked_ <= allowed_)
        return {};
    // Of a pipe, only the size so far is known.
    std::uint64_t size = file_.bytesConsumed();
    if (struct stat facts{}; file_.seekableDescriptor() && fstat(*file_.seekableDescriptor(), &facts) == 0)
        size = static_cast<std::uint64_t>(facts.st_size);
    allowed_ = std::max(limits::freeExpansion, limits::expansion * size);
    if (unpacked_ <= allowed_)
        return {};
    return failure("it unpacks to more than {} times its size, which is the limit; if you trust it, unpack it first",
                   limits::expansion);
}

namespace {

using PackedChunk = std::array<char, 1 << 16>;

/// Read with zlib, because libarchive never compares gzip's checksums.
class GzipLayer final : public PackedLayer, private ByteStream {
public:
    GzipLayer(ByteStream& source, Origin origin, Expansion& expansion)
        : source_(source), expansion_(expansion), origin_(std::move(origin))
    {
        constexpr int withGzipHeader = 16;
        if (inflateInit2(&zlib_, withGzipHeader + MAX_WBITS) != Z_OK)
            throw std::bad_alloc();
    }
    ~GzipLayer() override { inflateEnd(&zlib_); }
    GzipLayer(const GzipLayer&) = delete;
    GzipLayer& operator=(const GzipLayer&) = delete;

    Result<std::optional<Origin>> nextMember() override
    {
        if (!std::exchange(hasBegun_, true))
            return origin_;
        if (const auto untold = takeUntoldError())
            return failure("{}: {}", origin_.name(), untold->message);
        // A tar file ends before the checksum does.
        for (PackedChunk rest; !isOver_;) {
            if (const auto size = produce(rest); !size)
                return failure("{}: {}", origin_.name(), size.error().message);
        }
        return std::nullopt;
    }

    ByteStream& member() override { return *this; }

private:
    Result<std::size_t> produce(std::span<char> buffer) override
    {
        const auto room = static_cast<uInt>(std::min<std::size_t>(buffer.size(), 1 << 20));
        zlib_.next_out = reinterpret_cast<Bytef*>(buffer.data());
        zlib_.avail_out = room;
        while (zlib_.avail_out == room && !fault_ && !isOver_)
            step();
        const std::size_t count = room - zlib_.avail_out;
        // What came before a fault is given first.
        if (count > 0)
            return expansion_.add(count).map([count] { return count; });
        isOver_ = true;
        return fault_ ? tl::unexpected(*fault_) : Result<std::size_t>(0);
    }

    void step()
    {
        if (zlib_.avail_in == 0)
            return refill();
        if (isBetweenParts_ && (*zlib_.next_in <= ' ' && *zlib_.next_in != 0x1F)) {
            ++zlib_.next_in; // Padding, or a line end that a transfer added.
            --zlib_.avail_in;
            return;
        }
        const int status = inflate(&zlib_, Z_NO_FLUSH);
        isBetweenParts_ = status == Z_STREAM_END;
        if (isBetweenParts_)
            inflateReset(&zlib_);
        else if (status != Z_OK)
            fault_ = Error{fmt::format("cannot be unpacked (it is corrupted: {})", zlib_.msg ? zlib_.msg : "no cause")};
    }

    void refill()
    {
        const auto size = source_.read(chunk_);
        zlib_.next_in = reinterpret_cast<Bytef*>(chunk_.data());
        zlib_.avail_in = static_cast<uInt>(size.value_or(0));
        if (!size)
            fault_ = size.error();
        else if (*size == 0 && isBetweenParts_)
            isOver_ = true;
        else if (*size == 0)
            fault_ = Error{"cannot be unpacked (it is cut short)"};
    }

    ByteStream& source_;
    Expansion& expansion_;
    Origin origin_;
    PackedChunk chunk_{};
    z_stream zlib_{};
    std::optional<Error> fault_;
    bool hasBegun_ = false;
    bool isBetweenParts_ = false;
    bool isOver_ = false; ///< The end or the fault has been given.
};

class ArchiveLayer final : public PackedLayer {
public:
    ArchiveLayer(ByteStream& source, Origin origin, Expansion& expansion)
        : source_(source), expansion_(expansion), origin_(std::move(origin)), isContainer_(isArchive(source.head()))
    {
    }

    Result<> start(std::optional<int> seekable)
    {
        archive* handle = handle_.get();
        if (isContainer_) {
            for (const auto support :
                 {archive_read_support_format_zip, archive_read_support_format_7zip, archive_read_support_format_tar})
                support(handle);
        } else {
            for (const auto support :
                 {archive_read_support_filter_bzip2, archive_read_support_filter_xz, archive_read_support_filter_zstd,
                  archive_read_support_format_raw, archive_read_support_format_empty})
                support(handle);
        }
        const int status = seekable && lseek(*seekable, 0, SEEK_SET) == 0
                               ? archive_read_open_fd(handle, *seekable, chunk_.size())
                               : archive_read_open(handle, this, nullptr, feed, nullptr);
        if (status < ARCHIVE_WARN)
            return failure("{}: {}", origin_.name(), reason());
        // Where no decompressor knows the header, libarchive passes the bytes through as they are.
        if (!isContainer_ && archive_filter_count(handle) < 2)
            return failure("{}: the compressed data is corrupted or cut short", origin_.name());
        return {};
    }

    Result<std::optional<Origin>> nextMember() override
    {
        if (const auto untold = member_ ? member_->takeUntoldError() : std::nullopt)
            return failure("{}: {}", memberName_, untold->message);
        // libarchive converts names to the thread's locale, and gives up on those that do not fit it.
        static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        while (!isOver_) {
            archive_entry* entry = nullptr;
            const locale_t previous = uselocale(utf8);
            const int status = archive_read_next_header(handle_.get(), &entry);
            const bool hasEntry = status == ARCHIVE_OK || status == ARCHIVE_WARN;
            const char* name = hasEntry ? archive_entry_pathname(entry) : nullptr;
            uselocale(previous);
            isOver_ = !hasEntry && status != ARCHIVE_RETRY;
            // Each block up to tar's next header asks for another try.
            if (std::exchange(isAstray_, !hasEntry) && !hasEntry)
                continue;
            if (status == ARCHIVE_EOF)
                break;
            // Only the next header shows whether a member's fault has ended the archive.
            if (std::exchange(hasMemberFailed_, false) && isOver_) {
                if (!isContainer_)
                    break;
                return failure("{}: what follows that member cannot be read", origin_.name());
            }
            if (!hasEntry)
                return failure("{}: {}", origin_.name(), reason());
            Origin origin = origin_;
            if (isContainer_)
                origin.member += (origin.member.empty() ? "" : "/") + toUtf8(name ? name : "?");
            if (archive_entry_filetype(entry) == AE_IFREG && !isMacMetadata(origin.member)) {
                member_ = std::make_unique<Member>(*this);
                memberName_ = origin.name();
                return origin;
            }
        }
        return std::nullopt;
    }

    ByteStream& member() override { return *member_; }

private:
    class Member final : public ByteStream {
    public:
        explicit Member(ArchiveLayer& layer) : layer_(layer) {}

    private:
        // libarchive drops what it has gathered for a call that fails, so each call asks for little.
        Result<std::size_t> produce(std::span<char> buffer) override
        {
            const auto size =
                archive_read_data(layer_.handle_.get(), buffer.data(), std::min<std::size_t>(buffer.size(), 4096));
            layer_.hasMemberFailed_ |= size < 0;
            if (size < 0)
                return failure("{}", layer_.reason());
            const auto count = static_cast<std::size_t>(size);
            return layer_.expansion_.add(count).map([count] { return count; });
        }

        ArchiveLayer& layer_;
    };

    [[nodiscard]] std::string reason() const
    {
        // The layer around this one has said it.
        if (sourceError_)
            return sourceError_->message;
        const char* text = archive_error_string(handle_.get());
        return fmt::format("cannot be unpacked ({}){}", trimmed(text ? text : "it is cut short or corrupted"),
                           isOver_ && isContainer_ ? ", nor can the rest of the archive" : "");
    }

    static la_ssize_t feed(archive* handle, void* context, const void** data)
    {
        auto& self = *static_cast<ArchiveLayer*>(context);
        const auto size = self.source_.read(self.chunk_);
        if (!size) {
            self.sourceError_ = size.error();
            archive_set_error(handle, EIO, "%s", size.error().message.c_str());
            return ARCHIVE_FATAL;
        }
        *data = self.chunk_.data();
        return static_cast<la_ssize_t>(*size);
    }

    ByteStream& source_;
    Expansion& expansion_;
    Origin origin_;
    bool isContainer_;
    std::string memberName_;
    std::optional<Error> sourceError_;
    bool hasMemberFailed_ = false;
    bool isAstray_ = false;
    bool isOver_ = false;
    PackedChunk chunk_{};
    std::unique_ptr<archive, decltype(&archive_read_free)> handle_{archive_read_new(), archive_read_free};
    std::unique_ptr<Member> member_;
};

} // namespace

Result<std::unique_ptr<PackedLayer>> PackedLayer::open(ByteStream& source, std::optional<int> seekable, Origin origin,
                                                       Expansion& expansion)
{
    origin.isCompressed = true;
    if (!isArchive(source.head()) && compressionByContent(source.head()) == Compression::Gzip)
        return std::make_unique<GzipLayer>(source, std::move(origin), expansion);
    auto layer = std::make_unique<ArchiveLayer>(source, std::move(origin), expansion);
    if (const Result<> started = layer->start(seekable); !started)
        return passOn(started);
    return layer;
}

} // namespace kifolio
