#include "core/slice/slice_writer.h"

#include "core/base/ascii.h"
#include "core/formats/file_info.h"
#include "core/query/facts.h"
#include "core/slice/file_scan.h"
#include "core/text/charset.h"

namespace kifolio {
namespace {

constexpr std::size_t mostOpenParts = 100;

/// A tag's value as part of a file name: no separators, nothing hidden, and not too long.
std::string fileLabel(std::string_view value)
{
    if (isPlaceholder(value))
        return "unknown";
    std::string label(trimmed(value));
    const auto isUnsafe = [](char c) {
        return static_cast<unsigned char>(c) < ' ' || std::string_view("/\\:*?\"<>|").find(c) != std::string::npos;
    };
    std::ranges::replace_if(label, isUnsafe, '_');
    std::size_t size = std::min<std::size_t>(label.size(), 120);
    while (size < label.size() && (label[size] & 0xC0) == 0x80)
        --size;
    return label.substr(0, size);
}

std::string splitValue(const PackedGame& game, const std::string& name)
{
    for (const Tag& tag : game.info.tags) {
        if (std::ranges::equal(tag.name, name, {}, toLower, toLower))
            return tag.value;
    }
    for (const HeaderNames& names : headerNames) {
        if (std::ranges::equal(names.pgn, name, {}, toLower, toLower))
            return std::string(game.info.tag(names.sgf));
    }
    return lowered(name) == "year" ? dateText({factsOf(game).date.year}) : "";
}

std::filesystem::path partPath(const std::filesystem::path& file, const std::string& label)
{
    if (label.empty())
        return file;
    std::filesystem::path stem = file.stem();
    std::string ending = file.extension();
    if (formatForWriting(stem)) {
        ending.insert(0, stem.extension());
        stem = stem.stem();
    }
    return file.parent_path() / fmt::format("{}-{}{}", stem.string(), label, ending);
}

/// What the game's SGF file says of itself on an earlier game. Nothing if that is not at hand.
FileInfo inheritedFileInfo(const FoundGame& found)
{
    const Origin* origin = found.location.origin.get();
    FileInfo info;
    if (found.bytes.empty() || found.location.offset == 0 || formatOf(found.game.info) == Format::Pgn ||
        !origin->member.empty() || !is_regular_file(origin->file) || found.game.info.isDamaged() ||
        fileInfoOf(found.game.info) != info)
        return info;
    const Result<> read =
        forEachBatch({{origin->file}, {.reading = origin->reading}}, {}, [&](RecordBatch batch, std::uint32_t) {
            if (!batch.records.empty())
                info = fileInfoOf(readRecord(batch.records.front(), *batch.origin).info);
            return batch.records.empty();
        });
    return read ? info : FileInfo{};
}

/// The game's text as the first of a new file; empty if it needs nothing added.
Result<std::string> openingText(const FoundGame& found, Format format)
{
    const FileInfo info = inheritedFileInfo(found);
    if (info == FileInfo{})
        return {};
    PackedGame game = found.game;
    setFileInfo(game.info, info);
    return gameText(game, format);
}

bool canKeepBytes(const FoundGame& found, Format format)
{
    if (found.bytes.empty() || found.location.origin->format != format)
        return false;
    // Other programs read a whole collection in one encoding, and a game that is cut short would swallow the next.
    return format == Format::Pgn ||
           (format == Format::Sgf && found.location.origin->storage == Origin::Storage::Plain &&
            found.game.info.warnings.empty() && isPlainAscii(found.bytes));
}

} // namespace

Result<Split> parseSplit(std::string_view text)
{
    if (text.empty())
        return failure("say what to split by: a tag's name, year, a number of games, or a size such as 10MB");
    if (!isDigit(text.front()))
        return SplitByTag{std::string(text)};
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    const std::uint64_t number = toNumber<std::uint32_t>(text.substr(0, digits)).value_or(0);
    const std::string unit = lowered(trimmed(text.substr(digits)));
    static const std::map<std::string, std::uint64_t> bytesIn{{"kb", 1'000}, {"mb", 1'000'000}, {"gb", 1'000'000'000}};
    if (number == 0 || (!unit.empty() && !bytesIn.contains(unit)))
        return failure("\"{}\" is neither a number of games nor a size in KB, MB or GB", text);
    return unit.empty() ? Split{SplitByGames{number}} : Split{SplitByBytes{number * bytesIn.at(unit)}};
}

Result<SliceWriter> SliceWriter::open(SliceTarget target)
{
    const bool isWhole = std::holds_alternative<std::monostate>(target.split);
    if (target.file == "-" && !isWhole)
        return failure("standard output cannot be split; name a file");
    const auto format = target.file == "-" ? Format::Pgn : formatForWriting(target.file);
    if (!format)
        return passOn(format);
    if (std::error_code ignored; target.file != "-")
        removeAbandonedOutput(absolute(target.file, ignored).parent_path());
    SliceWriter writer(std::move(target), *format);
    if (const auto part = isWhole ? writer.partFor("") : nullptr; !part)
        return passOn(part);
    return writer;
}

Result<> SliceWriter::write(std::vector<FoundGame> games)
{
    if (games.empty())
        return {};
    // Standard output has no ending, so it takes the format of its first game.
    if (!std::exchange(hasBatches_, true) && target_.file == "-")
        format_ = formatOf(games.front().game.info);
    pipeline_->work.add([batch = Batch{std::move(games)}, format = format_, anew = target_.standardForm]() mutable {
        batch.texts.reserve(batch.games.size());
        for (const FoundGame& found : batch.games)
            batch.texts.push_back(!anew && canKeepBytes(found, format) ? std::string{} : gameText(found.game, format));
        return std::move(batch);
    });
    return writeReady();
}

Result<> SliceWriter::writeReady()
{
    for (const auto& [games, texts] : std::exchange(pipeline_->ready, {})) {
        for (std::size_t i = 0; i < games.size(); ++i) {
            if (!texts[i])
                return failure("game {}: {}", games[i].number + 1, texts[i].error().message);
            if (Result<> written = writeGame(games[i], *texts[i]); !written)
                return written;
        }
    }
    return {};
}

Result<> SliceWriter::writeGame(const FoundGame& found, const std::string& text)
{
    const std::size_t partsBefore = std::exchange(hasGames_, true) ? parts_.size() : 0;
    // Kept bytes are followed by an empty line: four bytes at most.
    const auto part = partFor(labelFor(found, text.empty() ? found.bytes.size() + 4 : text.size()));
    if (!part)
        return passOn(part);
    const bool opensFile = parts_.size() > partsBefore && target_.ifExists != IfExists::Append;
    if (const std::string opening = opensFile ? openingText(found, format_).value_or("") : ""; !opening.empty())
        return (*part)->write(opening);
    return text.empty() ? (*part)->writeRecord(found.bytes, found.location.origin->storage) : (*part)->write(text);
}

Result<std::vector<std::filesystem::path>> SliceWriter::commit()
{
    pipeline_->work.finish();
    if (const Result<> written = writeReady(); !written)
        return passOn(written);
    std::vector<std::filesystem::path> files;
    for (auto& [file, part] : parts_) {
        if (const Result<> done = part.commit(); !done)
            return passOn(done);
        files.push_back(file);
    }
    return files;
}

std::string SliceWriter::labelFor(const FoundGame& found, std::size_t size)
{
    if (std::holds_alternative<std::monostate>(target_.split))
        return {};
    if (const auto* byTag = std::get_if<SplitByTag>(&target_.split))
        return fileLabel(splitValue(found.game, byTag->name));
    const auto* byGames = std::get_if<SplitByGames>(&target_.split);
    const std::uint64_t amount = byGames ? 1 : size;
    if (partNumber_ == 0 ||
        partSize_ + amount > (byGames ? byGames->games : std::get<SplitByBytes>(target_.split).bytes)) {
        ++partNumber_;
        partSize_ = 0;
    }
    partSize_ += amount;
    return fmt::format("{:03}", partNumber_);
}

Result<GameFileWriter*> SliceWriter::partFor(const std::string& label)
{
    if (label.empty() && !parts_.empty())
        return &parts_.begin()->second;
    const std::filesystem::path file = partPath(target_.file, label);
    auto part = parts_.find(file);
    if (part == parts_.end()) {
        auto opened = GameFileWriter::open(file, target_.ifExists);
        if (!opened)
            return passOn(opened);
        part = parts_.emplace(file, std::move(*opened)).first;
    }
    if (std::ranges::find(active_, &part->second) == active_.end())
        active_.push_back(&part->second);
    if (active_.size() > mostOpenParts) {
        if (const Result<> paused = active_.front()->pause(); !paused)
            return passOn(paused);
        active_.erase(active_.begin());
    }
    return &part->second;
}

} // namespace kifolio
