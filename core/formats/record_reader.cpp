#include "core/formats/record_reader.h"

#include "core/formats/input_walker.h"
#include "core/formats/pgn_tags.h"
#include "core/formats/split.h"
#include "core/text/decode.h"

namespace kifolio {

struct RecordReader::State {
    State(std::unique_ptr<FileStream> file, Origin fileOrigin, ReadOptions readOptions)
        : walker(std::move(file), std::move(fileOrigin), readOptions.startOffset == 0), options(std::move(readOptions))
    {
    }

    /// An archive may have many members that cannot be read.
    void noteError(const std::string& message)
    {
        constexpr int mostListed = 5;
        if (++errors == 1)
            error = Error{message};
        else if (errors <= mostListed + 1)
            error->message += '\n' + (errors <= mostListed ? message : "Further members cannot be read either.");
    }

    void beginNextStream()
    {
        auto text = walker.next(notices);
        if (!text)
            return noteError(text.error().message);
        isOver = !*text;
        if (isOver)
            return;
        stream = (*text)->bytes;
        (*text)->origin.format = options.format.value_or((*text)->origin.format);
        origin = std::make_shared<const Origin>(std::move((*text)->origin));
        place = {options.startOffset, options.startLine};
        unsplit.clear();
    }

    /// Reads until the bytes have this size.
    TextEnd fill(std::string& bytes, std::size_t size)
    {
        // Most SGF files and members of archives are small, and should not each cost a whole batch of memory.
        constexpr std::size_t firstStep = std::size_t{4} << 10;
        constexpr std::size_t step = std::size_t{128} << 10;
        while (bytes.size() < size) {
            const std::size_t filled = bytes.size();
            if (filled >= step)
                bytes.reserve(size);
            bytes.resize(std::min(size, filled + std::clamp(filled, firstStep, step)));
            for (std::size_t at = filled; at < bytes.size();) {
                const auto count = stream->read(std::span(bytes).subspan(at));
                if (!count)
                    noteError(fmt::format("{}: {}", origin->name(), count.error().message));
                if (!count || *count == 0) {
                    bytes.resize(at);
                    return count ? TextEnd::Final : TextEnd::Broken;
                }
                at += *count;
            }
        }
        return TextEnd::MoreFollows;
    }

    /// May hold no records. The buffer doubles while one game fills it, so that rescanning stays linear.
    RecordBatch readBatch()
    {
        constexpr std::size_t batchSize = std::size_t{1} << 20;
        const std::size_t largest = options.gameLimit + 2 * pgn::lookahead;
        const auto bytes = std::make_shared<std::string>(std::move(unsplit));
        const TextEnd end = fill(*bytes, std::min(std::max(batchSize, 2 * bytes->size()), largest));
        Split split = splitRecords(*bytes, place, end, *origin);
        if (end == TextEnd::MoreFollows && split.records.empty() && bytes->size() == largest) {
            noteError(fmt::format("{}:{}: no game ends within {} MB of here, which is the limit", origin->name(),
                                  split.nextGame.line, options.gameLimit >> 20));
            isOver = true;
        }
        if (end == TextEnd::Final && split.hasLooseText)
            notices.push_back(origin->name() + ": holds text but no game");
        if (end != TextEnd::MoreFollows)
            stream = nullptr;
        unsplit = bytes->substr(split.rest.offset - place.offset);
        place = split.rest;
        return {origin, std::move(split.records), bytes};
    }

    InputWalker walker;
    ReadOptions options;
    std::vector<std::string> notices;
    std::optional<Error> error; ///< Held back until the games that can be read have been given.
    int errors = 0;
    bool isOver = false;

    ByteStream* stream = nullptr;
    std::shared_ptr<const Origin> origin;
    std::string unsplit;
    StreamPlace place; ///< Of `unsplit`.
};

RecordReader::RecordReader(std::unique_ptr<State> state) : state_(std::move(state)) {}
RecordReader::RecordReader(RecordReader&&) noexcept = default;
RecordReader& RecordReader::operator=(RecordReader&&) noexcept = default;
RecordReader::~RecordReader() = default;

Result<RecordReader> RecordReader::open(const std::filesystem::path& file, const ReadOptions& options)
{
    if (const std::string& encoding = options.reading.encoding; !encoding.empty() && !isKnownEncoding(encoding))
        return failure("the encoding \"{}\" is unknown", encoding);
    auto stream = FileStream::open(file, options.startOffset);
    if (!stream)
        return failure("{}: {}", file.string(), stream.error().message);
    Origin origin{.file = file, .reading = options.reading};
    return RecordReader(std::make_unique<State>(std::move(*stream), std::move(origin), options));
}

Result<std::optional<RecordBatch>> RecordReader::next()
{
    while (!state_->isOver) {
        if (!state_->stream)
            state_->beginNextStream();
        else if (RecordBatch batch = state_->readBatch(); !batch.records.empty())
            return batch;
    }
    if (auto error = std::exchange(state_->error, std::nullopt))
        return tl::unexpected(std::move(*error));
    return std::nullopt;
}

std::uint64_t RecordReader::bytesConsumed() const
{
    return state_->walker.bytesConsumed();
}

std::vector<std::string> RecordReader::takeNotices()
{
    return std::exchange(state_->notices, {});
}

} // namespace kifolio
