#include "core/formats/input_walker.h"

#include "core/formats/game_files.h"
#include "core/formats/kxgf.h"
#include "core/formats/puzzle_table.h"

#include <algorithm>

namespace kifolio {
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
    while (!archives_.empty() && !expansion_.isExceeded()) {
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
        auto layer = PackedLayer::open(stream, seekable, origin, expansion_);
        if (!layer)
            return passOn(layer);
        archives_.push_back(std::move(*layer));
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
