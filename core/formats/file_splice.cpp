#include "core/formats/file_splice.h"

#include "core/formats/split.h"
#include "core/text/unicode.h"

#include <unistd.h>

namespace kifolio {
namespace {

constexpr std::size_t spliceChunk = std::size_t{1} << 20;

Result<> checkChangeable(const Origin& origin, std::string_view head)
{
    namespace fs = std::filesystem;
    const std::string name = origin.file.string();
    if (!origin.member.empty())
        return failure("{} is an archive, and the games in it cannot be changed", name);
    if ((origin.isCompressed && !kxgf::hasSignature(head)) || compressionByName(origin.file) != Compression::None)
        return failure("{} is compressed, and cannot be changed in place", name);
    if (origin.format == Format::Epd || origin.format == Format::PuzzleCsv)
        return failure("{} is EPD or CSV, which are only read; the game can be saved as PGN", name);
    if (origin.format != Format::Pgn && origin.format != Format::Sgf && origin.format != Format::Kxgf)
        return failure("{} is GIB, NGF or UGF, which are only read; the game can be saved as SGF", name);
    std::error_code error;
    const fs::file_status status = fs::status(origin.file, error);
    if (!is_regular_file(status))
        return failure("{} is not an ordinary file", name);
    // The system lets an administrator write to any file, but the mark is still the user's wish.
    constexpr fs::perms anyWrite = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if ((status.permissions() & anyWrite) == fs::perms::none || access(origin.file.c_str(), W_OK) != 0)
        return failure("{} is read-only", name);
    if (access(fs::canonical(origin.file, error).parent_path().c_str(), W_OK) != 0)
        return failure("{} is in a folder that is read-only", name);
    return {};
}

} // namespace

Result<std::unique_ptr<FileSplice>> FileSplice::open(const Origin& origin, Job job)
{
    auto file = FileStream::open(origin.file, 0);
    if (!file)
        return failure("{}: {}", origin.file.string(), file.error().message);
    auto output = checkChangeable(origin, (*file)->head()).and_then([&] {
        return OutputFile::open(origin.file, IfExists::Replace);
    });
    if (!output)
        return passOn(output);
    auto splice = std::make_unique<FileSplice>();
    std::error_code ignored;
    splice->origin_ = origin;
    splice->job_ = std::move(job);
    splice->fileSize_ = std::filesystem::file_size(origin.file, ignored);
    splice->file_ = std::move(*file);
    splice->output_ = std::move(*output);
    if (origin.format == Format::Kxgf)
        splice->unpacked_ = kxgf::sgfStream(*splice->file_);
    splice->head_ = splice->textOf(splice->unpacked_ ? splice->unpacked_->head() : splice->file_->head());
    return splice;
}

std::string FileSplice::tail() const
{
    return textOf(tail_);
}

Result<> FileSplice::keepUpTo(std::uint64_t offset)
{
    while (read_ < offset) {
        const Result<> kept = take(offset - read_).and_then([&](Piece piece) -> Result<> {
            return piece.stored.empty() ? endsEarly() : put(piece);
        });
        if (!kept)
            return passOn(kept);
    }
    return {};
}

Result<> FileSplice::keepRest()
{
    while (true) {
        const Result<Piece> piece = take(UINT64_MAX);
        if (piece && piece->stored.empty())
            return {};
        if (const Result<> kept = piece.and_then([&](Piece taken) { return put(taken); }); !kept)
            return passOn(kept);
    }
}

Result<std::string> FileSplice::remove(std::uint64_t size)
{
    std::string stored;
    for (const std::uint64_t end = read_ + size; read_ < end;) {
        const Result<Piece> piece = take(end - read_);
        if (!piece || piece->stored.empty())
            return piece ? endsEarly() : passOn(piece);
        stored.append(piece->stored);
    }
    return textOf(stored);
}

Result<> FileSplice::insert(std::string_view text)
{
    if (origin_.storage == Origin::Storage::Plain)
        return put({text, text.size()});
    return put({toUtf16(text, orderOf(origin_.storage)), text.size()});
}

Result<std::filesystem::path> FileSplice::finish()
{
    const Result<> done =
        keepRest().and_then([&] { return unpacked_ ? encodeWholeGames(true) : Result<>{}; }).and_then([&] {
            return output_->pause();
        });
    unpacked_.reset();
    file_.reset();
    for (std::string* text : {&buffer_, &head_, &unencoded_})
        std::string().swap(*text);
    return done.map([&] { return output_->temporary(); });
}

Result<FileSplice::Piece> FileSplice::take(std::uint64_t mostText)
{
    constexpr std::size_t longestCharacter = 4;
    for (bool hasMore = true; hasMore && buffer_.size() - taken_ < longestCharacter;) {
        if (job_.isStopped())
            return cancelled();
        job_.report(0, file_->bytesConsumed(), fileSize_);
        buffer_.erase(0, std::exchange(taken_, 0));
        const std::size_t kept = buffer_.size();
        buffer_.resize(kept + (unpacked_ ? spliceChunk : std::min<std::uint64_t>(spliceChunk, fileSize_ + 1)));
        const Result<std::size_t> count = (unpacked_ ? *unpacked_ : *file_).read(std::span(buffer_).subspan(kept));
        if (!count)
            return failure("{}: {}", origin_.file.string(), count.error().message);
        buffer_.resize(kept + *count);
        hasMore = *count > 0;
    }
    const std::string_view ready = std::string_view(buffer_).substr(taken_);
    Piece piece{ready.substr(0, mostText)};
    piece.textSize = piece.stored.size();
    if (origin_.storage != Origin::Storage::Plain) {
        // UTF-16 is measured, not converted, so that even its faults are copied as they are.
        const std::size_t high = origin_.storage == Origin::Storage::Utf16Big ? 0 : 1;
        const auto unitAt = [&](std::size_t at) {
            return static_cast<unsigned char>(ready[at + high]) << 8 | static_cast<unsigned char>(ready[at + 1 - high]);
        };
        std::size_t at = 0;
        for (piece.textSize = 0; piece.textSize < mostText && at + (at == 0 ? 2 : 4) <= ready.size();) {
            const int unit = unitAt(at);
            const bool isPair = unit >> 10 == 0x36 && at + 4 <= ready.size() && unitAt(at + 2) >> 10 == 0x37;
            piece.textSize += isPair ? 4 : unit < 0x80 ? 1 : unit < 0x800 ? 2 : 3;
            at += isPair ? 4 : 2;
        }
        piece.stored = at == 0 ? ready : ready.substr(0, at);
    }
    taken_ += piece.stored.size();
    read_ += piece.textSize;
    return piece;
}

Result<> FileSplice::put(Piece piece)
{
    constexpr std::size_t tailSize = 16;
    written_ += piece.textSize;
    tail_.append(piece.stored.substr(piece.stored.size() - std::min(tailSize, piece.stored.size())));
    tail_.erase(0, tail_.size() - std::min(tailSize, tail_.size()));
    if (!unpacked_)
        return output_->write(piece.stored);
    unencoded_.append(piece.stored);
    return unencoded_.size() < 2 * spliceChunk ? Result<>{} : encodeWholeGames(false);
}

Result<> FileSplice::encodeWholeGames(bool isEnd)
{
    std::string bytes;
    std::size_t done = 0;
    for (const Record& game : splitRecords(unencoded_, {}, TextEnd::MoreFollows, origin_).records) {
        const std::size_t end = game.offset + game.text.size();
        bytes += encoder_.add(std::string_view(unencoded_).substr(done, end - done));
        done = end;
    }
    unencoded_.erase(0, done);
    if (isEnd) {
        bytes += encoder_.add(unencoded_);
        bytes += encoder_.finish();
    }
    return output_->write(bytes);
}

std::string FileSplice::textOf(std::string_view stored) const
{
    if (origin_.storage == Origin::Storage::Plain)
        return std::string(stored);
    std::string text;
    appendFromUtf16(text, stored, orderOf(origin_.storage));
    return text;
}

tl::unexpected<Error> FileSplice::endsEarly() const
{
    return failure("{} is shorter than when it was read", origin_.file.string());
}

} // namespace kifolio
