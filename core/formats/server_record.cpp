#include "core/formats/server_record.h"

#include "core/base/ascii.h"
#include "core/formats/sgf_game.h"
#include "core/formats/sgf_points.h"
#include "core/formats/sgf_writer.h"
#include "core/formats/tag_values.h"
#include "core/go/go_rules.h"
#include "core/text/charset.h"
#include "core/text/lines.h"

namespace kifolio::sgf {

Game readServerRecord(const Record& record, const Origin& origin)
{
    const std::string_view bytes = record.text.substr(record.text.starts_with("\uFEFF") ? 3 : 0);
    const std::size_t language = origin.format == Format::Ugf ? bytes.find("\nLang=") : std::string_view::npos;
    const std::string_view declared = language == std::string_view::npos ? "" : firstLine(bytes.substr(language + 6));
    const std::string text = decodeCharset(bytes, chooseCharset(bytes, declared, origin.reading.encoding));
    Transcript transcript(text);
    if (origin.format == Format::Gib)
        transcribeGib(transcript);
    else if (origin.format == Format::Ngf)
        transcribeNgf(transcript);
    else
        transcribeUgf(transcript);

    Game game = gameFrom(transcript.take(), text, record.line);
    if (!game.info.rules) {
        std::string& verbatim = game.info.verbatim = "(;SZ[";
        appendEscaped(verbatim, game.info.tag("SZ"));
        appendEscaped(verbatim.append("]C["), withLineFeeds(text));
        verbatim += "])";
    }
    return game;
}

Transcript::Transcript(std::string_view text) : text_(text)
{
    for (; !text.empty(); text = afterFirstLine(text))
        lines_.push_back(trimmed(firstLine(text)));
    outline_.addNode(0);
}

void Transcript::add(std::string_view name, std::string_view value, std::string_view line)
{
    if (!trimmed(value).empty() || name == "B" || name == "W")
        outline_.add(std::string(name), std::string(trimmed(value)), placeOf(line));
}

void Transcript::addMove(Side side, std::string_view point, std::string_view line)
{
    addNode(outline_.nodes.size() - 1);
    add(side == Side::Black ? "B" : "W", point, line);
}

void Transcript::addHandicap(int stones, BoardSize size, std::string_view line)
{
    if (stones < 2)
        return;
    add("HA", std::to_string(stones), line);
    std::vector<Square> points = go::handicapPoints(size, stones);
    if (points.empty())
        remark(line, fmt::format("this board has no fixed handicap of {} stones", stones));
    // Tygem and WBaduk leave the lower right corner free.
    if (stones == 3 && !points.empty()) {
        points = go::handicapPoints(size, 4);
        std::erase_if(points, [&](Square point) { return point.file > size.files / 2 && point.rank < size.ranks / 2; });
    }
    for (const Square point : points)
        add("AB", pointText(point, size), line);
}

void Transcript::addUnknown(std::string_view line)
{
    add(strayProperty, line, line);
    remark(line, fmt::format("the line \"{}\" is not understood", excerpt(line)));
}

std::size_t Transcript::placeOf(std::string_view line) const
{
    return line.empty() ? 0 : static_cast<std::size_t>(line.data() - text_.data());
}

std::string pointAt(int column, int row)
{
    constexpr std::uint8_t lines = 52;
    if (column < 0 || column >= lines || row < 0 || row >= lines)
        return fmt::format("{},{}", column, row);
    return pointText({static_cast<std::uint8_t>(column), static_cast<std::uint8_t>(lines - 1 - row)}, {lines, lines});
}

std::string isoDate(std::string_view text)
{
    const Date date = parseDate(text);
    return date.day == 0 ? std::string(text) : fmt::format("{:04}-{:02}-{:02}", date.year, date.month, date.day);
}

} // namespace kifolio::sgf
