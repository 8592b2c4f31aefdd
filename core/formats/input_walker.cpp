#include "core/formats/input_walker.h"

#include "core/formats/game_files.h"
#include "core/formats/kxgf.h"
#include "core/formats/limits.h"
#include "core/formats/puzzle_table.h"
#include "core/text/decode.h"

#include <archive.h>
#include <archive_entry.h>
#include <sys/stat.h>
#include <unistd.h>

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

/// One layer of compression or one archive. As a stream it gives the current member.
class ArchiveStream {
public:
    ArchiveStream(ByteStream& source, Origin origin, Expansion& expansion)
        : source_(source), expansion_(expansion), origin_(std::move(origin))
    {
        origin_.isCompressed = true;
    }

    /// Zip is more reliable, and 7z only possible, with a file to seek in.
    Result<> open(std::optional<int> seekable)
    {
        archive* handle = handle_.get();
        isContainer_ = isArchive(source_.head());
        if (isContainer_) {
            for (const auto support :
                 {archive_read_support_format_zip, archive_read_support_format_7zip, archive_read_support_format_tar})
                support(handle);
        } else {
            for (const auto support :
                 {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
                  archive_read_support_filter_zstd, archive_read_support_format_raw, archive_read_support_format_empty})
                support(handle);
        }
        const int status = seekable && lseek(*seekable, 0, SEEK_SET) == 0
                               ? archive_read_open_fd(handle, *seekable, chunk_.size())
                               : archive_read_open(handle, this, nullptr, feed, nullptr);
        if (status < ARCHIVE_WARN)
            return failure("{}: {}", origin_.name(), reason(handle));
        // Where no decompressor knows the header, libarchive passes the bytes through as they are.
        if (!isContainer_ && archive_filter_count(handle) < 2)
            return failure("{}: the compressed data is corrupted or cut short", origin_.name());
        return {};
    }

    /// Moves to the next file; nothing at the end.
    Result<std::optional<Origin>> nextMember()
    {
        // libarchive converts names to the thread's locale, and gives up on those that do not fit it.
        static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        while (true) {
            archive_entry* entry = nullptr;
            const locale_t previous = uselocale(utf8);
            const int status = archive_read_next_header(handle_.get(), &entry);
            const char* name = status == ARCHIVE_OK || status == ARCHIVE_WARN ? archive_entry_pathname(entry) : nullptr;
            uselocale(previous);
            if (status == ARCHIVE_EOF)
                return std::nullopt;
            if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
                return failure("{}: {}", origin_.name(), reason(handle_.get()));
            Origin origin = origin_;
            if (isContainer_)
                origin.member += (origin.member.empty() ? "" : "/") + toUtf8(name ? name : "?");
            if (archive_entry_filetype(entry) == AE_IFREG && !isMacMetadata(origin.member)) {
                member_ = std::make_unique<Member>(handle_.get(), expansion_);
                return origin;
            }
        }
    }

    [[nodiscard]] ByteStream& member() { return *member_; }

private:
    class Member final : public ByteStream {
    public:
        Member(archive* handle, Expansion& expansion) : handle_(handle), expansion_(expansion) {}

    private:
        // libarchive drops what it has gathered for a call that fails, so each call asks for little.
        Result<std::size_t> produce(std::span<char> buffer) override
        {
            const auto size = archive_read_data(handle_, buffer.data(), std::min<std::size_t>(buffer.size(), 4096));
            if (size < 0)
                return failure("{}", reason(handle_));
            const auto count = static_cast<std::size_t>(size);
            return expansion_.add(count).map([count] { return count; });
        }

        archive* handle_;
        Expansion& expansion_;
    };

    static std::string reason(archive* handle)
    {
        const char* text = archive_error_string(handle);
        return fmt::format("cannot be unpacked ({})", text ? text : "it is cut short or corrupted");
    }

    static la_ssize_t feed(archive* handle, void* context, const void** data)
    {
        auto& self = *static_cast<ArchiveStream*>(context);
        const auto size = self.source_.read(self.chunk_);
        if (!size) {
            archive_set_error(handle, EIO, "%s", size.error().message.c_str());
            return ARCHIVE_FATAL;
        }
        *data = self.chunk_.data();
        return static_cast<la_ssize_t>(*size);
    }

    ByteStream& source_;
    Expansion& expansion_;
    Origin origin_;
    bool isContainer_ = false;
    std::array<char, 1 << 16> chunk_{};
    std::unique_ptr<archive, decltype(&archive_read_free)> handle_{archive_read_new(), archive_read_free};
    std::unique_ptr<Member> member_;
};

namespace {

// Zero bytes do not count: they pad text files too.
bool isBinary(std::string_view head)
{
    const auto isControl = [](char c) { return c > 0 && c < ' ' && (c < '\t' || c > '\r') && c != '\x1A'; };
    const auto controls = static_cast<std::size_t>(std::ranges::count_if(head, isControl));
    return controls > 2 && controls * 50 > head.size();
}

} // namespace

InputWalker::InputWalker(std::unique_ptr<FileStream> file, Origin origin, bool isAtStart)
    : file_(std::move(file)), origin_(std::move(origin)), isAtStart_(isAtStart)
{
}

InputWalker::~InputWalker()
{
    while (!archives_.empty())
        archives_.pop_back();
}

Result<std::optional<InputWalker::Text>> InputWalker::next(std::vector<std::string>& notices)
{
    if (!std::exchange(hasBegun_, true)) {
        if (!isAtStart_) {
            origin_.format = formatByContent(file_->head()).value_or(formatByName(origin_.file).value_or(Format::Pgn));
            return Text{origin_, file_.get()};
        }
        if (auto text = enter(*file_, origin_, notices); !text || *text)
            return text;
    }
    while (!archives_.empty()) {
        auto member = archives_.back()->nextMember();
        if (!member)
            return passOn(member);
        if (!*member)
            archives_.pop_back();
        else if (auto text = enter(archives_.back()->member(), std::move(**member), notices); !text || *text)
            return text;
    }
    return std::nullopt;
}

Result<std::optional<InputWalker::Text>> InputWalker::enter(ByteStream& stream, Origin origin,
                                                            std::vector<std::string>& notices)
{
    const auto passOver = [&](std::string_view reason) {
        notices.push_back(fmt::format("{}: {}", origin.name(), reason));
        return std::nullopt;
    };
    if (isArchive(stream.head()) || compressionByContent(stream.head()) != Compression::None) {
        constexpr std::size_t mostLayers = 6;
        if (archives_.size() == mostLayers)
            return passOver("packed in too many layers");
        const auto seekable = archives_.empty() ? file_->seekableDescriptor() : std::nullopt;
        archives_.push_back(std::make_unique<ArchiveStream>(stream, origin, expansion_));
        if (const auto opened = archives_.back()->open(seekable); !opened)
            return passOn(opened);
        return std::nullopt;
    }
    if (kxgf::hasSignature(stream.head())) {
        origin.format = Format::Kxgf;
        origin.isCompressed = true;
        decoded_ = kxgf::sgfStream(stream);
        return Text{std::move(origin), decoded_.get()};
    }
    origin.storage = storageOf(stream.head());
    decoded_ = origin.storage == Origin::Storage::Plain ? nullptr : utf16Stream(stream, origin.storage);
    ByteStream& text = decoded_ ? *decoded_ : stream;
    std::optional<Format> format = formatByContent(text.head());
    if (!format) {
        const std::filesystem::path name = origin.member.empty() ? origin.file : std::filesystem::path(origin.member);
        format = formatByName(name);
        if (isXgfName(name))
            return passOver("XuanXuanGo's XGF layout is unpublished; save the file as SGF in XuanXuanGo and open that");
        if (format == Format::Kxgf)
            return passOver("not a KXGF file: its first bytes are wrong");
        if (!format && !origin.member.empty())
            return passOver("not a game file");
        if (isBinary(text.head()))
            return passOver("not a text file");
    }
    origin.format = format.value_or(Format::Pgn);
    if (format == Format::PuzzleCsv)
        origin.heading = pgn::puzzleHeadingIn(text.head());
    return Text{std::move(origin), &text};
}

} // namespace kifolio
