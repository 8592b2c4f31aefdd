#include "core/formats/kxgf.h"

#include "core/base/fixed_bytes.h"
#include "core/text/unicode.h"

#include <xxhash.h>
#include <zstd.h>

#include <algorithm>

namespace kifolio::kxgf {
namespace {

constexpr std::string_view signature = "\x89KXGF\r\n\x1A";
constexpr char headBlock = 'H';
constexpr char gamesBlock = 'G';
constexpr char endBlock = 'E';
constexpr std::size_t sizeBytes = 4;
constexpr std::size_t checksumBytes = 8;
constexpr std::size_t textInBlock = std::size_t{1} << 20;
constexpr std::size_t largestPayload = 2 * textInBlock;
constexpr int compressionLevel = 6;

/// Seeded with the block before, so that blocks cannot be lost or exchanged unnoticed.
std::uint64_t checksumOf(std::string_view block, std::uint64_t previous)
{
    return XXH3_64bits_withSeed(block.data(), block.size(), previous);
}

/// The head is a summary, and has room for the start of a very long text only.
std::string_view startOf(std::string_view text, std::size_t size)
{
    while (size < text.size() && (text[size] & 0xC0) == 0x80)
        --size;
    return text.substr(0, size);
}

class BlockReader {
public:
    struct Block {
        char kind = 0;
        std::string payload;
    };

    explicit BlockReader(ByteStream& source) : source_(source) {}

    /// Nothing at the end of the stream. Files may follow one another, which is how games are appended.
    Result<std::optional<Block>> next()
    {
        const bool isFirst = !checksum_;
        if (isFirst) {
            const Result<std::string> start = take(signature.size() + 1);
            if (!start || start->empty())
                return start ? Result<std::optional<Block>>{} : passOn(start);
            if (!hasSignature(*start) || start->size() == signature.size())
                return failure("the KXGF file is corrupted at byte {}", offset_ - start->size());
            if (const auto found = static_cast<std::uint8_t>(start->back()); found != version)
                return failure("this is KXGF of version {}, and this Kifolio reads version {}", found, version);
            checksum_ = 0;
        }
        const std::uint64_t place = offset_;
        Result<Block> block = readBlock();
        if (!block)
            return passOn(block);
        if (isFirst ? block->kind != headBlock : block->kind != gamesBlock && block->kind != endBlock)
            return failure("the KXGF file has an unexpected block at byte {}", place);
        if (block->kind == endBlock)
            checksum_.reset();
        return std::move(*block);
    }

private:
    Result<Block> readBlock()
    {
        const std::uint64_t place = offset_;
        Result<std::string> block = takeExactly(1 + sizeBytes);
        if (!block)
            return passOn(block);
        const std::uint64_t size = fromLittleEndian(std::string_view(*block).substr(1));
        if (size > largestPayload)
            return failure("the KXGF file is corrupted: the block at byte {} is too large", place);
        Result<std::string> rest = takeExactly(size + checksumBytes);
        if (!rest)
            return passOn(rest);
        checksum_ = checksumOf(block->append(*rest, 0, size), *checksum_);
        if (checksum_ != fromLittleEndian(std::string_view(*rest).substr(size)))
            return failure("the KXGF file is corrupted: the block at byte {} fails its checksum", place);
        rest->resize(size);
        return Block{block->front(), std::move(*rest)};
    }

    Result<std::string> takeExactly(std::size_t size)
    {
        Result<std::string> bytes = take(size);
        if (bytes && bytes->size() < size)
            return failure("the KXGF file is cut short after {} bytes", offset_);
        return bytes;
    }

    Result<std::string> take(std::size_t size)
    {
        std::string bytes(size, '\0');
        for (std::size_t at = 0; at < bytes.size();) {
            const Result<std::size_t> count = source_.read(std::span(bytes).subspan(at));
            if (!count)
                return passOn(count);
            if (*count == 0)
                bytes.resize(at);
            at += *count;
            offset_ += *count;
        }
        return bytes;
    }

    ByteStream& source_;
    std::uint64_t offset_ = 0;
    std::optional<std::uint64_t> checksum_; ///< Nothing between files.
};

class KxgfStream final : public ByteStream {
public:
    explicit KxgfStream(ByteStream& source) : blocks_(source) {}

private:
    Result<std::size_t> produce(std::span<char> buffer) override
    {
        while (given_ == text_.size()) {
            const auto block = blocks_.next();
            if (!block || !*block)
                return block ? Result<std::size_t>{0} : passOn(block);
            if ((*block)->kind != gamesBlock)
                continue;
            const std::string& payload = (*block)->payload;
            const auto size = ZSTD_getFrameContentSize(payload.data(), payload.size());
            text_.resize(size <= textInBlock ? size : 0);
            given_ = text_.size();
            if (size > textInBlock || ZSTD_decompress(text_.data(), size, payload.data(), payload.size()) != size)
                return failure("the KXGF file is corrupted: a block of games cannot be unpacked");
            given_ = 0;
        }
        const std::size_t size = text_.copy(buffer.data(), buffer.size(), given_);
        given_ += size;
        return size;
    }

    BlockReader blocks_;
    std::string text_;
    std::size_t given_ = 0;
};

Result<FileInfo> parseHead(std::string_view payload)
{
    ByteReader reader(payload);
    const std::uint8_t type = reader.byte();
    FileInfo info{.type = static_cast<FileType>(type)};
    info.names.resize(reader.count());
    for (std::string& name : info.names)
        name = reader.text();
    info.description = reader.text();
    if (reader.overran() || info.type > FileType::ProblemGames || !isUtf8(info.description) ||
        !std::ranges::all_of(info.names, isUtf8))
        return failure("the head of the KXGF file is corrupted");
    return info;
}

} // namespace

bool hasSignature(std::string_view head)
{
    return head.starts_with(signature);
}

Result<FileInfo> readFileInfo(const std::filesystem::path& file)
{
    const auto read = [](const std::unique_ptr<FileStream>& stream) -> Result<FileInfo> {
        if (!hasSignature(stream->head()))
            return failure("this is not a KXGF file");
        return BlockReader(*stream).next().and_then([](const auto& head) { return parseHead(head->payload); });
    };
    return FileStream::open(file, 0).and_then(read).map_error(
        [&](const Error& error) { return Error{fmt::format("{}: {}", file.string(), error.message)}; });
}

std::unique_ptr<ByteStream> sgfStream(ByteStream& source)
{
    return std::make_unique<KxgfStream>(source);
}

std::string Encoder::add(std::string_view text)
{
    if (!checksum_) {
        const std::vector<Game> games = readGames(text);
        begin(games.empty() ? FileInfo{} : fileInfoOf(games.front().info));
    }
    // Blocks end between games where they can, so that a fault costs no game of the blocks before it.
    std::string bytes = waiting_.size() + text.size() > textInBlock ? flush() : std::exchange(ready_, {});
    waiting_.append(text);
    return bytes;
}

std::string Encoder::flush()
{
    for (std::size_t at = 0; at < waiting_.size(); at += textInBlock) {
        const std::string_view text = std::string_view(waiting_).substr(at, textInBlock);
        std::string payload(ZSTD_compressBound(text.size()), '\0');
        payload.resize(ZSTD_compress(payload.data(), payload.size(), text.data(), text.size(), compressionLevel));
        appendBlock(gamesBlock, payload);
    }
    waiting_ = std::string();
    return std::exchange(ready_, {});
}

std::string Encoder::finish()
{
    if (!checksum_)
        begin({});
    std::string bytes = flush();
    appendBlock(endBlock, {});
    checksum_.reset();
    return bytes.append(std::exchange(ready_, {}));
}

void Encoder::begin(const FileInfo& info)
{
    constexpr std::size_t mostNames = 250;
    constexpr std::size_t longestName = 4000;
    ready_.append(signature).push_back(static_cast<char>(version));
    checksum_ = 0;
    std::string head(1, static_cast<char>(info.type));
    const auto names = std::span(info.names).first(std::min(info.names.size(), mostNames));
    appendNumber(head, names.size());
    for (const std::string& name : names)
        appendText(head, startOf(name, longestName));
    appendText(head, startOf(info.description, textInBlock));
    appendBlock(headBlock, head);
}

void Encoder::appendBlock(char kind, std::string_view payload)
{
    const std::size_t start = ready_.size();
    ready_.push_back(kind);
    appendLittleEndian(ready_, payload.size(), sizeBytes);
    ready_.append(payload);
    checksum_ = checksumOf(std::string_view(ready_).substr(start), *checksum_);
    appendLittleEndian(ready_, *checksum_, checksumBytes);
}

} // namespace kifolio::kxgf
