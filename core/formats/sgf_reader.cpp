#include "core/formats/sgf_reader.h"

#include "core/base/ascii.h"
#include "core/formats/sgf_game.h"
#include "core/formats/sgf_scanner.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"

namespace kifolio::sgf {
namespace {

std::string textOutsideGame(std::string_view bytes, const std::string& encoding)
{
    constexpr std::string_view byteOrderMark = "\uFEFF";
    while (!bytes.empty() && (isBlank(bytes.front()) || bytes.starts_with(byteOrderMark)))
        bytes.remove_prefix(isBlank(bytes.front()) ? 1 : byteOrderMark.size());
    while (!bytes.empty() && isBlank(bytes.back()))
        bytes.remove_suffix(1);
    return bytes.empty() ? std::string{} : withLineFeeds(decodeCharset(bytes, chooseCharset(bytes, {}, encoding)));
}

bool mentionsMoves(std::string_view text)
{
    return text.find(";B[") != std::string_view::npos || text.find(";W[") != std::string_view::npos;
}

} // namespace

Game readGame(const Record& record, const std::string& encoding)
{
    // Decode before tokenizing: the second byte of a Shift-JIS character can equal '\'.
    const std::string charset = charsetOf(record.text, encoding);
    const std::string text = decodeGame(record.text, charset);
    Outline outline;
    const std::size_t size = readOutline(text, outline);
    if (const std::size_t lost = text.find("\uFFFD"); lost != std::string::npos && !isUtf8(record.text))
        outline.remark(lost, fmt::format("some characters are damaged, or not in {}", charset));
    const std::string missingEnd = outline.missingEnd;

    Game game = gameFrom(std::move(outline), text, record.line);
    GameInfo& info = game.info;
    if (!info.rules)
        info.verbatim = withLineFeeds(text.substr(0, size)) + missingEnd;
    info.textBefore = textOutsideGame(record.before, encoding);
    info.textAfter = textOutsideGame(text.substr(size) + textOutsideGame(record.after, encoding), {});
    if (mentionsMoves(info.textBefore))
        info.warnings.push_back({record.line, "the text before this game looks like moves, but starts no game"});
    if (mentionsMoves(info.textAfter)) {
        info.warnings.push_back(
            {record.line + countLineEnds(text), "the text after this game looks like moves, but starts no game"});
    }
    return game;
}

std::vector<std::string> proseInText(std::string_view text)
{
    Outline outline;
    readOutline(text, outline);
    std::vector<std::string> found;
    for (const Outline::Value& value : outline.values) {
        if (std::string prose = value.name == "C" ? proseOf(value.text) : ""; !prose.empty())
            found.push_back(std::move(prose));
    }
    return found;
}

} // namespace kifolio::sgf
