#include "core/formats/record_encoder.h"

#include "core/base/ascii.h"
#include "core/formats/game_writer.h"
#include "core/formats/sgf_scanner.h"
#include "core/text/charset.h"
#include "core/text/decode.h"
#include "core/text/encode.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"

namespace kifolio {
namespace {

std::string withLineEnds(std::string_view text, std::string_view lineEnd)
{
    std::string converted;
    converted.reserve(text.size());
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1))
        converted.append(text.substr(0, end)).append(lineEnd);
    return converted.append(text);
}

/// What most of a file's first lines with high bytes are in. A file without any counts as UTF-8.
std::string prevailingEncoding(const Origin& origin)
{
    constexpr int enoughLines = 500;
    const auto stream = FileStream::open(origin.file, 0);
    std::string buffer(std::size_t{1} << 20, '\0');
    std::string legacy;
    int utf8Lines = 0;
    int legacyLines = 0;
    while (stream && utf8Lines + legacyLines < enoughLines) {
        std::string_view text(buffer.data(), (*stream)->read(buffer).value_or(0));
        if (text.empty())
            break;
        for (; !isAscii(text) && utf8Lines + legacyLines < enoughLines; text = afterFirstLine(text)) {
            const auto high = std::ranges::find_if(text, [](char c) { return !isAscii(c); });
            text.remove_prefix(text.find_last_of(" \"\r\n", high - text.begin()) + 1);
            const std::string_view line = firstLine(text);
            ++(isUtf8(line) ? utf8Lines : legacyLines);
            legacy.append(isUtf8(line) ? "" : line).push_back('\n');
        }
    }
    return legacyLines > utf8Lines ? legacyEncodingOf(legacy) : std::string(utf8Charset);
}

} // namespace

RecordEncoder::RecordEncoder(Origin origin, std::string_view head, bool allowsUtf8)
    : origin_(std::move(origin)), lineEnd_(firstLineEnd(head, "\n")), allowsUtf8_(allowsUtf8)
{
    if (origin_.storage != Origin::Storage::Plain || head.starts_with("\uFEFF"))
        encodingOfFile_ = utf8Charset;
    else if (!origin_.reading.encoding.empty())
        encodingOfFile_ = origin_.reading.encoding;
}

Result<std::variant<std::string, Unencodable>> RecordEncoder::encode(PackedGame game, std::string_view replaced)
{
    game.info.textBefore.clear();
    game.info.textAfter.clear();
    const Result<std::string> whole = gameText(game, origin_.format);
    if (!whole)
        return passOn(whole);
    // What follows a damaged game's own text is not part of its record.
    const std::string text =
        withLineEnds(trimmed(game.info.isDamaged() ? game.info.verbatim : *whole), firstLineEnd(replaced, lineEnd_));
    return origin_.format == Format::Pgn ? encodePgn(text, replaced) : encodeSgf(text, replaced);
}

std::variant<std::string, Unencodable> RecordEncoder::encodePgn(const std::string& text, std::string_view replaced)
{
    if (isAscii(text) || (!isAscii(replaced) && toUtf8(replaced, origin_.reading.encoding) == replaced))
        return text;
    const std::string encoding = isAscii(replaced)                  ? encodingOfFile()
                                 : origin_.reading.encoding.empty() ? legacyEncodingOf(replaced)
                                                                    : origin_.reading.encoding;
    if (const auto bytes = encodedIn(text, encoding); bytes && toUtf8(*bytes, origin_.reading.encoding) == text)
        return *bytes;
    return inUtf8IfAllowed(text, encoding);
}

std::variant<std::string, Unencodable> RecordEncoder::encodeSgf(const std::string& text,
                                                                std::string_view replaced) const
{
    const auto declaring = [&](std::string_view name) {
        constexpr std::string_view start = "(;GM[1]FF[4]CA[UTF-8]";
        return text.starts_with(start) ? fmt::format("(;GM[1]FF[4]CA[{}]{}", name, text.substr(start.size())) : text;
    };
    const std::string declared(trimmed(sgf::declaredCharset(replaced)));
    const std::string widened = widenedCharset(declared);
    if (origin_.storage != Origin::Storage::Plain)
        return lowered(declared).starts_with("utf-16") && isKnownEncoding(declared) ? declaring(declared) : text;
    const std::string charset = isPlainAscii(replaced) ? widened : sgf::charsetOf(replaced, origin_.reading.encoding);
    if (charset.empty() || charset == utf8Charset || origin_.format == Format::Kxgf)
        return text;
    // Other programs go by the declaration, so the wider set that files get away with is declared when it is needed.
    for (const std::string& name : {widened == charset ? declared : charset, charset}) {
        const std::string wanted = declaring(name);
        const auto bytes = encodedIn(wanted, name);
        if (bytes && sgf::decodeGame(*bytes, sgf::charsetOf(*bytes, origin_.reading.encoding)) == wanted)
            return *bytes;
    }
    return inUtf8IfAllowed(text, charset);
}

std::variant<std::string, Unencodable> RecordEncoder::inUtf8IfAllowed(const std::string& text,
                                                                      const std::string& encoding) const
{
    if (allowsUtf8_)
        return text;
    const std::string character = firstUnencodable(text, encoding);
    return Unencodable{fmt::format("{} is in {}, {}", origin_.file.string(), encoding,
                                   character.empty() ? "in which this text would be read back as another"
                                                     : fmt::format("which has no “{}”", character))};
}

const std::string& RecordEncoder::encodingOfFile()
{
    if (!encodingOfFile_)
        encodingOfFile_ = prevailingEncoding(origin_);
    return *encodingOfFile_;
}

} // namespace kifolio
