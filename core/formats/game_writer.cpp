#include "core/formats/game_writer.h"

#include "core/formats/input_walker.h"
#include "core/formats/pgn_syntax.h"
#include "core/formats/sgf_writer.h"
#include "core/text/decode.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"

namespace kifolio {
namespace {

std::string inStorage(std::string_view text, Origin::Storage storage)
{
    if (storage == Origin::Storage::Plain)
        return std::string(text);
    return toUtf16(toUtf8(text), orderOf(storage));
}

/// How many line ends, up to two, an uncompressed file ends in.
int closingLineEnds(const std::filesystem::path& file, std::string_view lineEnd)
{
    std::error_code error;
    const std::uint64_t size = std::filesystem::file_size(file, error);
    const auto stream = FileStream::open(file, size - std::min<std::uint64_t>(size, 2 * lineEnd.size()));
    if (error || !stream)
        return 0;
    const std::string_view tail = (*stream)->head();
    return !tail.ends_with(lineEnd) ? 0 : tail.starts_with(lineEnd) ? 2 : 1;
}

Result<> readToEnd(ByteStream& stream, const std::filesystem::path& file)
{
    std::string buffer(std::size_t{1} << 16, '\0');
    Result<std::size_t> size = stream.read(buffer);
    while (size && *size > 0)
        size = stream.read(buffer);
    return size ? Result<>{} : failure("{}: {}", file.string(), size.error().message);
}

} // namespace

Result<std::string> gameText(const PackedGame& game, Format format)
{
    if (format != Format::Pgn && format != Format::Sgf && format != Format::Kxgf)
        return failure("GIB, NGF and UGF are only read; save the game as SGF");
    const bool isPgn = formatOf(game.info) == Format::Pgn;
    if (isPgn != (format == Format::Pgn)) {
        return failure("{} cannot hold a game of {}; save it as {} or in a library, or narrow the search with variant:",
                       isPgn ? "SGF" : "PGN", game.info.variant, isPgn ? ".pgn" : ".sgf or .kxgf");
    }
    return isPgn ? pgnText(game) : unpack(game).and_then(sgfText);
}

Result<Format> formatForWriting(const std::filesystem::path& file)
{
    const std::optional<Format> format = file == "-" ? Format::Pgn : formatByName(file);
    if (format == Format::Pgn || format == Format::Sgf || format == Format::Kxgf)
        return *format;
    if (isXgfName(file))
        return failure("{}: XuanXuanGo's XGF layout is unpublished; write .sgf, which it opens", file.string());
    return failure("{}: the name must end in .pgn, .sgf or .kxgf, and may add .gz, .bz2, .xz or .zst", file.string());
}

Result<GameFileWriter> GameFileWriter::open(const std::filesystem::path& file, IfExists ifExists)
{
    auto output = OutputFile::open(file, ifExists);
    if (!output)
        return passOn(output);
    GameFileWriter writer(std::move(*output));
    if (formatByName(file) == Format::Kxgf)
        writer.encoder_.emplace();
    std::error_code error;
    if (ifExists == IfExists::Append && file != "-" && std::filesystem::file_size(file, error) > 0 && !error) {
        if (const auto continued = writer.continueFrom(file); !continued)
            return passOn(continued);
    }
    return writer;
}

Result<> GameFileWriter::continueFrom(const std::filesystem::path& file)
{
    auto stream = FileStream::open(file, 0);
    if (!stream)
        return failure("{}: {}", file.string(), stream.error().message);
    const bool isAsNamed = compressionByContent((*stream)->head()) == compressionByName(file);
    InputWalker walker(std::move(*stream), {.file = file}, true);
    std::vector<std::string> notices;
    const auto text = walker.next(notices);
    if (!text)
        return passOn(text);
    const auto isOtherKind = [&](const Origin& origin) {
        return !origin.member.empty() || origin.format != formatByName(file).value_or(origin.format);
    };
    if (!isAsNamed || !notices.empty() || (*text && isOtherKind((*text)->origin)))
        return failure("{}: cannot add to it, because its content is not what its name says", file.string());
    if (!*text)
        return {};

    const Origin& origin = (*text)->origin;

    const std::string lineEnd(firstLineEnd((*text)->bytes->head()));
    // Games added after a fault in compressed data could never be read.
    if (Result<> whole = origin.isCompressed ? readToEnd(*(*text)->bytes, file) : Result<>{}; !whole || encoder_)
        return whole;
    storage_ = origin.storage;
    const int present = origin.isCompressed ? 0 : closingLineEnds(file, inStorage(lineEnd, origin.storage));
    for (int count = present; count < 2; ++count)
        separator_ += lineEnd;
    return {};
}

Result<> GameFileWriter::put(std::string_view text, Origin::Storage storageIfNew)
{
    if (encoder_)
        return output_->write(encoder_->add(text));
    if (!storage_) {
        storage_ = storageIfNew;
        separator_ = storageIfNew == Origin::Storage::Plain ? "" : "\uFEFF";
    }
    if (separator_.empty() && storage_ == Origin::Storage::Plain)
        return output_->write(text);
    return output_->write(inStorage(std::exchange(separator_, {}).append(text), *storage_));
}

Result<> GameFileWriter::write(std::string_view text)
{
    return put(text, Origin::Storage::Plain);
}

Result<> GameFileWriter::writeRecord(std::string_view bytes, Origin::Storage storage)
{
    const std::string lineEnd(firstLineEnd(bytes));
    // A PGN game without tags would be read as the rest of one that has no result.
    const bool wouldJoin = isLastGameOpen_ && !bytes.starts_with('[') && !bytes.starts_with('(');
    isLastGameOpen_ = !bytes.starts_with('(') && !pgn::endsInResult(bytes);
    return (wouldJoin ? put(std::string(pgn::endMark) + lineEnd + lineEnd, storage) : Result<>{})
        .and_then([&] { return put(bytes, storage); })
        .and_then([&] { return put(lineEnd + lineEnd, storage); });
}

Result<> GameFileWriter::commit()
{
    return (encoder_ ? output_->write(encoder_->finish()) : Result<>{}).and_then([&] { return output_->commit(); });
}

Result<> GameFileWriter::pause()
{
    return (encoder_ ? output_->write(encoder_->flush()) : Result<>{}).and_then([&] { return output_->pause(); });
}

} // namespace kifolio
